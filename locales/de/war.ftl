## Ships

ship = Schiff
ships-none = keine Schiffe
ships-all = Alle Schiffe, in der Reihenfolge, in der sie feuern
ship-initiative = Initiative
ship-initiative-short = Init.
ship-armour = Panzerung
ship-damage = Schaden
ship-aim = Feuert auf
ship-fires-at = feuert auf { $aim }
ship-cost = Kosten
hull-light = leicht
hull-medium = mittel
hull-heavy = schwer
aim-asteroids = Asteroiden
aim-structures = Gebäude
class-gun = Geschütz ({ $hull })
class-disabler = Lähmer ({ $hull })
class-cloaked = Tarnschiff ({ $hull })
class-capturer = Kaperer ({ $hull })
class-pod = Schürfkapsel ({ $hull })
class-bomber = Bomber ({ $hull })
role-ground = Steht auf deinem Planeten: fliegt in keiner Flotte mit, kann nicht ausweichen und nicht gekapert werden.
class-ground = Bodenabwehr ({ $hull })
ship-best-against = Die beste Antwort seiner Fraktion auf { $items }.
faction-raid_salvage_percent = Ihre Angriffe bringen { $percent } % dessen heim, was die Wracks beider Seiten gekostet haben. Andere Angreifer bergen nichts.
faction-study_percent = Sie lernt von den Schiffen, die sie lahmlegt: { $percent } % von deren Wert zählen für ihre Erfahrung, als wären sie zerstört.
faction-shorter_return_percent = Ihre Flotten brauchen für den Heimweg { $percent } % weniger Zeit.
role-gun = Zerstört die Schiffe, die es trifft.
role-disabler = Feuert früh. Getroffene Schiffe überleben, feuern aber in dieser Schlacht nicht.
role-cloaked = Zerstört die Schiffe, die es trifft. Nur Sensoren, die viel besser sind als deine, sehen es.
role-capturer = Feuert spät. Getroffene Schiffe gehören dann dir.
role-pod = Erbeutet Asteroiden, wenn sie den Kampf übersteht. Ohne Schürfkapseln erbeutet ein Angriff keine.
role-bomber = Zerstört Gebäude, wenn er den Kampf übersteht.

field-count = Anzahl
shipyard-owned = Du hast { $count }. Unterhalt: je { $upkeep }.

## Warnings on every page

alarm-own = { $count ->
    [1] Ein Angriff ist zu dir unterwegs. Ankunft bei { $when }.
   *[other] { $count } Angriffe sind zu dir unterwegs. Ankunft des ersten bei { $when }.
}
alarm-friends = { $count ->
    [1] Ein Freund wird angegriffen.
   *[other] { $count } Freunde werden angegriffen.
}
alarm-vacation = Du bist im Urlaub. Nichts wächst, und niemand kann dich angreifen.
alarm-vacation-asked = Du hast Urlaub beantragt. Die Vorhersagen auf diesen Seiten gelten nur, bis er beginnt.
alarm-vacation-leaving = Dein Urlaub beginnt, sobald die laufenden Angriffe angekommen sind. Kein neuer kann starten, und du kannst keine Befehle geben.

## Fleets

yours = Von dir
mission-attack = Angriff
mission-attack-about = Kämpft am Ziel und kehrt heim.
mission-feint = Finte
mission-feint-about = Sieht aus wie ein Angriff und dreht kurz vor der Ankunft ab.
mission-defend = Verteidigung
mission-defend-about = Bewacht einen Galaxienachbarn oder Verbündeten ab der Ankunft { $ticks } { $ticks ->
        [1] Tick
       *[other] Ticks
    } lang.
mission-reserve = In Reserve halten
mission-reserve-about = Eine Reserve wartet daheim und startet von selbst beim letzten Tick, mit dem sie einen Galaxienachbarn oder Verbündeten noch erreicht, der verlieren würde. Wirst du selbst angegriffen, bleibt sie.
mission-verb = { $mission ->
    [defend] zur Verteidigung von
    [feint] zu einer Finte gegen
    [site] zum Kampf um
   *[attack] zum Angriff auf
}

fleets-title = Deine Flotten: { $count } von { $slots }
fleets-at-home = Daheim
fleet-reserve = Flotte { $slot } wartet in Reserve.
fleet-scheduled = Flotte { $slot } startet { mission-verb } { $to } bei { $when }. Ankunft bei Tick { $lands }.
fleet-outbound = Flotte { $slot } ist unterwegs { mission-verb } { $to }. Ankunft bei { $when }.
fleet-guarding = Flotte { $slot } bewacht { $to } bis { $when }.
fleet-returning = Flotte { $slot } kehrt von { $to } zurück. Daheim bei { $when }.
fleet-disband = Auflösen
fleet-call-off = Abblasen
fleet-retreat-price = Ein Rückruf würde jetzt { $ships } kosten.
fleet-recall = Zurückrufen

sighting-attack = Ein Angriff von { $from } erreicht { $to } bei Tick { $tick }.
sighting-help = Hilfe von { $from } erreicht { $to } bei Tick { $tick }.
sighting-guard = Eine Flotte von { $from } bewacht { $to } bis Tick { $tick }.
sighting-home = Eine Flotte von { $from } ist bei Tick { $tick } von { $to } zurück.
watch-own = Im Anflug auf dich
watch-friend = Im Anflug auf { $name }
watch-in-sight = In Sicht: { $ships }.
watch-falls = Nach jetzigem Stand siegt der Angriff bei { $when }.
watch-holds = Nach jetzigem Stand hält die Verteidigung bei { $when }.
watch-dodging = Diese Verteidiger würden dann auf Dauerbefehl ausweichen: { $ships }.
watch-doubt = Die Vorhersage zählt die Schiffe, die rechtzeitig fertig oder zurück sind, schon geschickte Hilfe und die Verluste durch frühere Angriffe. Sie weiß nichts von getarnten Angreifern und von Reserven, die erst noch starten, und auch nicht, ob ein Angriff eine Finte ist oder umkehrt.

launch-title = Flotte starten
field-target = Ziel
field-target-hint = Koordinaten, etwa 1:2:3.
field-mission = Mission
field-launch-tick = Start bei Tick
launch-ahead = Leer lassen, um sofort zu starten. Höchstens { $ticks } Ticks im Voraus.
launch-at-home = von { $count }, { $class }
launch-no-ships = Du hast keine Schiffe daheim.
launch-cost = Ein Start kostet { turns }.
launch-turn-back = Ein Angriff kehrt um, wenn er mehr als { $percent } % verlieren würde, und zahlt { $energy } Energie für die Sonde, die das beurteilt.
launch-retreat = Ist ein Tick vergangen, verliert ein Angriff { $percent } % seiner Schiffe, wenn er zurückgerufen wird oder umkehrt.
launch-ends-protection = Ein Angriff oder eine Finte beendet deinen Schutz als Neuling.
launch-button = Starten
launch-lands = Ankunft dieser Flotte wäre bei { $when }.
launch-guards = Diese Flotte käme bei { $when } an und flöge nach Tick { $until } wieder ab. Unter „Abwehr“ schickst du Hilfe so, dass sie mit einem Angriff ankommt.
launch-hull-lands = Rumpf { $hull }: Ankunft bei { $when }.

## Targets and the map

targets-lead = Diese Planeten darfst du jetzt angreifen: keine Freunde oder Partner, weder geschützt noch im Urlaub, und mit einem Wert von { $value } oder { $score } Punkten. Die Ankunft hängt von deinem langsamsten Schiff ab.
targets-none = Im Moment gibt es hier keinen solchen Planeten.
targets-lands = Ankunft
targets-scan = Scan
targets-larger = Größere Planeten
targets-smaller = Kleinere Planeten
field-galaxy = Galaxie, etwa 1:2
map-cluster = Cluster { $cluster }
map-galaxy = Galaxie { $cluster }:{ $galaxy }
map-go = Zeigen
map-home = Meine Galaxie
map-empty = Hier lebt niemand.

## Battles

side-attackers = Angreifer
side-defenders = Verteidiger
battle-title = Schlacht bei { $at }, Tick { $tick }
battle-attack-wins = Der Angriff siegt{ $asteroids ->
    [0] {""}
    [1] {" "}und erbeutet 1 Asteroiden
   *[other] {" "}und erbeutet { $asteroids } Asteroiden
}.{ $structures ->
    [0] {""}
    [1] {" "}Er zerstört 1 Gebäudestufe.
   *[other] {" "}Er zerstört { $structures } Gebäudestufen.
}
battle-defence-holds = Die Verteidigung hält.
battle-nobody = Keine Schiffe.
battle-came = Dabei
battle-lost = Verloren
battle-left = Übrig
battle-shield = Schilde geben ihnen { $percent } % mehr Panzerung.
battle-salvage = Aus den Wracks geborgen: { $stocks }.
battle-volleys = Salve für Salve
battle-order = Die niedrigere Initiative feuert zuerst; was sie trifft, feuert also nie. Schiffe gleicher Initiative feuern gleichzeitig.
battle-how = { battle-order } Ein Schiff ist getroffen, sobald der Schaden, der ihm gilt, seine Panzerung erreicht. Schaden geht an die erste Rumpfklasse, auf die ein Schiff feuert. Ist davon nichts mehr übrig, gehen { $percent } % des Rests an die nächste. Ein Asteroid erfordert { $asteroid } Schaden von Schürfkapseln, eine Gebäudestufe { $structure } von Bombern.
battle-dodged = Die eigenen Schiffe des Planeten sind auf Dauerbefehl einem Kampf ausgewichen, den sie verloren hätten.
battle-parties = Wer dabei war
battle-host = Der Planet { $home }
battle-fleet-of = Eine Flotte von { $home }
battle-party = Dabei: { $ships }. Verloren: { $lost }. Gewonnen: { $gains }.
battle-party-rearguard = Laut Dauerbefehl ausgewichen. Diese blieben zurück.
battle-party-dodged = Ist auf Dauerbefehl dem Kampf ausgewichen.
battle-experience = { $count } Erfahrung
battle-razed = Je eine Stufe verloren: { $items }.
volley-initiative = Initiative { $initiative }
volley-miss = Salve von { $ships }: kein Treffer.
volley-gun = Salve von { $ships }: { $hits } zerstört.
volley-disabler = Salve von { $ships }: { $hits } gelähmt.
volley-capturer = Salve von { $ships }: { $hits } gekapert.
volley-pod = { $ships }: { $count } { $count ->
    [1] Asteroid
   *[other] Asteroiden
} erbeutet.
volley-bomber = { $ships }: { $count } { $count ->
    [1] Gebäudestufe
   *[other] Gebäudestufen
} zerstört.

calculator-lead = Schlachten kennen keinen Zufall, also kommt hier genau das heraus, was ein Tick ergäbe. Gib mindestens ein angreifendes Schiff ein.
calculator-open = Im Rechner öffnen
calculator-button = Kämpfen
calculator-clear = Leeren
calculator-stakes = Leer heißt: keine Grenze. Ein Link aus einem Scan trägt ein, was dir die Fairplay-Regeln erlauben. Ein Angriff erbeutet höchstens { $asteroids } % der Asteroiden, weniger bei einem Planeten, der kleiner ist als seine Angreifer, und zerstört höchstens { $structures } % aller Gebäudestufen.
field-calculator-dodge = Wenn die Verteidiger mehr verlieren würden als die Angreifer
calculator-dodge-on = Sie weichen aus, wie es jeder Planet anfangs tut
calculator-dodge-off = Sie kämpfen
calculator-if-fought = Die Verteidiger weichen dieser Schlacht aus. Lautet ihr Befehl, zu kämpfen, verlieren die Angreifer { $lost }. Erbeutete Asteroiden dann: { $asteroids }. Zerstörte Stufen: { $structures }.
calculator-if-dodged = Verteidiger mit dem Befehl auszuweichen würden diese Schlacht meiden. Erbeutete Asteroiden dann: { $asteroids }. Zerstörte Stufen: { $structures }.
calculator-turns-back = Dein Dauerbefehl würde diesen Angriff umkehren lassen: Ein Kampf, dem kein Verteidiger ausweicht, kostete { $percent } % seines Werts, und deine Grenze liegt bei { $max } %.
calculator-source-scan = Das beruht auf einem Scan. Er weiß nichts von getarnten Schiffen, nichts davon, ob der Planet untätig ist und darum weniger hergibt, und nichts von dem, was bis zu deiner Ankunft geschieht: neue Schiffe, Hilfe, Schilde, andere Angreifer und das Wachstum beider Planeten.
calculator-source-own = { watch-doubt }
calculator-source-friend = Hier stehen nur die Flotten in Sicht. Die eigenen Schiffe deines Freundes, seine Schilde und seine Verlustgrenzen fehlen. Frag ihn danach.
field-shield = Schilde (% mehr Panzerung)
field-stake-asteroids = Höchstens erbeutete Asteroiden
field-stake-structures = Höchstens zerstörte Stufen

## Scans and agents

scans-lead = Eine Sonde kommt in Augenblicken an und funkt eine Momentaufnahme zurück. Deine Sensoren stehen bei { $sensors }. Ein Ziel mit besseren bemerkt die Sonde.
scans-button = Sonde schicken
scans-refresh = Neu nachsehen
scans-none = Du hast noch keine Scans.
field-scan-kind = Ausspähen
scan-economy = Wirtschaft
scan-economy-about = Rohstoffe, Produktion und Asteroiden
scan-structures = Gebäude
scan-structures-about = Gebäude und Technologien
scan-ships = Schiffe
scan-ships-about = Die Schiffe daheim, die Schilde und wie viel du erbeuten darfst
scan-movements = Bewegungen
scan-movements-about = Flotten von dort und dorthin
scan-news = Neuigkeiten
scan-news-about = Die letzten Schlachten
scan-terms = { $energy } Energie. Überwindet eine Störstärke von { $jamming }.
scan-title = Scan von { $at }: { $kind }
scan-share = Link zum Teilen
scan-needs-ships = Scanne im selben Tick auch seine Schiffe, um das im Rechner zu öffnen
scan-shared-title = Scan
scan-shared-hint = Bis zum Ende der Runde kann jeder diesen Scan lesen, der die Adresse dieser Seite hat.
probe-lands = Sonde nach { $to } ({ $kind }): Ankunft in { $wait }.
probe-waits = Sonde nach { $to } ({ $kind }): Ankunft, sobald die Runde weitergeht.
found-nothing = Nichts zu berichten.
found-stock = { $amount }, bei einer Produktion von { $output } pro Tick
found-ships = Daheim in Sicht: { $ships }.
found-shield = Schilde bei { $percent } %. Asteroiden: { $asteroids }.
found-stakes = Nach den Fairplay-Regeln kann dein Angriff bis zu { $asteroids } seiner Asteroiden erbeuten und bis zu { $structures } seiner Stufen zerstören. Hat sein Besitzer seit { $idle } Ticks keinen Befehl gegeben, was kein Scan zeigt, erbeutest du nur { $percent } % dieser Asteroiden.
found-battle-attackers = Tick { $tick }: griff { $at } an. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Erbeutete Asteroiden: { $asteroids }.
found-battle-defenders = Tick { $tick }: verteidigte { $at }. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Verlorene Asteroiden: { $asteroids }.
found-battle-helper = Tick { $tick }: half, { $at } zu verteidigen. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Dort verlorene Asteroiden: { $asteroids }.
found-dodged = Seine Schiffe wichen aus.

covert-lead = Ein Agent handelt sofort, gegen jeden Planeten, den du angreifen darfst. Die Erfolgschance liegt bei { $success } %, das Risiko der Enttarnung bei { $exposure } %. Beides verschiebt sich um { $edge } Prozentpunkte zu deinen Gunsten für jeden Sensor, den du mehr hast als das Ziel. Nach einem Erfolg ist der Planet { $ticks } Ticks lang auf der Hut. Ob ihn der Agent eines anderen Spielers gewarnt hat, siehst du nicht.
covert-button = Agenten für { turns } schicken
field-operation = Operation
covert-steal = Diebstahl
covert-steal-about = { $percent } % jedes Rohstoffs, soweit deine Lager Platz haben
covert-sabotage = Sabotage
covert-sabotage-about = Eine Stufe des höchsten Gebäudes

## While away

away-orders = Daueraufträge
away-orders-lead = Deine Flotten befolgen sie von selbst und richten sich nach dem, was du sehen könntest, wenn du da wärst.
away-orders-button = Daueraufträge speichern
field-turn-back = Ein Angriff, der zu viel verlieren würde
field-turn-back-hint = Gilt für Angriffe, die du ab jetzt startest. Störsender und Tarnschiffe können ihn täuschen.
away-turn-on = Kehrt um
away-turn-off = Greift trotzdem an
field-turn-back-percent = Zu viel ist mehr als (% seines Werts)
dodge-rearguard = Ausweichen hat seinen Preis: { $percent } % jeder Schiffsart bleiben als Nachhut zurück und kämpfen. Schiffe weichen nur aus, wenn sie so weniger verlieren.
field-dodge = Wenn die Verteidigung mehr verlieren würde als die Angreifer
field-dodge-hint = Ausweichen rettet deine Schiffe und gibt die Asteroiden preis. Es gilt auch für Hilfe, die du einem Freund schickst.
away-dodge-on = Meine Schiffe weichen aus
away-dodge-off = Meine Schiffe kämpfen
away-help = Hilfe für Freunde
away-quiet = Ruhezeit
away-quiet-now = Du schläfst von { $start } bis { $end } ({ $zone }). Von { $start } bis { $open } kommt kein Angriff bei dir an.
away-quiet-change = Ab Tick { $tick } schläfst du von { $start } bis { $end }.
away-quiet-delay = Eine Änderung dauert { $ticks } Ticks und lässt sich so lange nicht ändern.
away-quiet-button = Meine Ruhezeit ändern
away-quiet-none = Diese Runde hat keine Ruhezeit. Du siehst jeden Angriff mindestens { $ticks } Ticks lang kommen.
field-quiet-start = Sie beginnt um
away-vacation = Urlaub
away-vacation-lead = Im Urlaub kann dich niemand angreifen, und nichts wächst oder wird gebaut. Er beginnt, sobald deine Flotten daheim und die Angriffe auf dich vorbei sind, dauert mindestens { $ticks } Ticks und endet spätestens bei Tick { $closes }.
away-vacation-on = Du bist im Urlaub. Du kannst ab Tick { $tick } zurückkommen und bist spätestens bei Tick { $closes } zurück.
away-leave = Urlaub beantragen
away-stay = Antrag zurücknehmen
away-return = Zurückkommen
confirm-vacation = In den Urlaub gehen?
confirm-vacation-binds = Ab Tick { $from } kannst du keine Befehle mehr geben und das nicht zurücknehmen. Angriffe, die bis dahin gestartet sind, kommen noch an.
confirm-vacation-stops = Mindestens { $ticks } Ticks lang wächst nichts und wird nichts gebaut, und das wird nicht nachgeholt. Deine Orders am Markt werden geschlossen.
confirm-vacation-help = Deine Flotten, die noch nicht gestartet sind, bleiben daheim. Hilfe von Freunden, die nach Urlaubsbeginn ankommt, wird heimgeschickt.

## News

news-read-report = Bericht lesen
news-read-scan = Scan lesen
news-launched = Flotte { $slot } ist { mission-verb } { $to } gestartet. Ankunft bei Tick { $lands }.
news-scheduled = Flotte { $slot } startet bei Tick { $leaves } { mission-verb } { $to }. Ankunft bei Tick { $lands }.
news-called-off = Flotte { $slot } ist daheim geblieben, weil sie nicht mehr nach { $to } darf.
news-reserved = Flotte { $slot } wartet in Reserve.
news-help-sent = Deine Reserve, Flotte { $slot }, ist zur Verteidigung von { $to } gestartet. Ankunft bei Tick { $lands }.
news-help-withdrawn = Die Hilfe von { $from } wurde zurückgezogen.
news-recalled = Flotte { $slot } ist umgekehrt und bei Tick { $tick } daheim.
news-returned = Flotte { $slot } ist daheim.
news-retreated = Flotte { $slot } hat beim Rückzug { $ships } verloren.
news-repaired = Deine Werften haben nach dem Kampf { $ships } repariert.
news-turned-feint = Flotte { $slot } hat ihre Finte bei { $at } geflogen und kehrt heim.
news-turned-nobody = Flotte { $slot } hat bei { $at } niemanden angetroffen und kehrt heim.
news-turned-guard = Flotte { $slot } hat ihre Wache bei { $at } beendet und kehrt heim.
news-turned-costly = Flotte { $slot } ist bei { $at } umgekehrt, wo sie { $percent } % ihres Werts verloren hätte.
news-turned-away = Der Angriff von { $from } hat im letzten Moment abgedreht.
news-battle-attackers = Du hast { $at } angegriffen. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Erbeutete Asteroiden: { $asteroids }.
news-battle-defenders = Du hast { $at } verteidigt. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Verlorene Asteroiden: { $asteroids }.
news-battle-razed = { $battle } Zerstörte Gebäudestufen: { $count }.
news-battle-rearguard = Deine Schiffe sind dem Kampf bei { $at } laut Dauerbefehl ausgewichen. Von den zurückgebliebenen gingen { $lost } verloren, beim Gegner { $enemy }. Vom Gegner erbeutete Asteroiden: { $asteroids }.
news-battle-dodged = Du wurdest bei { $at } angegriffen, und deine Schiffe sind auf deinen Dauerbefehl hin ausgewichen. Verlorene Asteroiden: { $asteroids }.
news-battle-helper = Du hast geholfen, { $at } zu verteidigen. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Asteroiden, die dein Freund verloren hat: { $asteroids }.
news-battle-helper-dodged = Deine Hilfe bei { $at } ist auf deinen Dauerbefehl hin einer Schlacht ausgewichen, die die Verteidiger verloren hätten. Asteroiden, die dein Freund verloren hat: { $asteroids }.
news-probe-sent = Sonde nach { $to } geschickt ({ $kind }).
news-scanned = Scan von { $to } empfangen ({ $kind }).
news-probe-jammed = Deine Sonde wurde bei { $to } gestört. Du brauchst mehr Sensoren oder einen Scan mit größerer Reichweite.
news-probe-lost = Deine Sonde hat bei { $to } niemanden angetroffen.
news-probe-noticed = Deine Sensoren haben eine Sonde von { $from } bemerkt.
news-agent-failed = Dein Agent erreichte auf { $to } nichts { $end }.
news-agent-stole = Dein Agent stahl { $stocks } von { $to } { $end }.
news-agent-razed = Dein Agent zerstörte auf { $to } eine Stufe des Gebäudes „{ $item }“ { $end }.
news-agent-exposed = und wurde enttarnt
news-agent-unseen = und entkam ungesehen
news-victim-failed = Ein Agent wurde gefasst, bevor er Schaden anrichten konnte. { $end }
news-victim-stole = Ein Agent hat dir { $stocks } gestohlen. { $end }
news-victim-razed = Ein Agent hat eine Stufe deines Gebäudes „{ $item }“ zerstört. { $end }
news-victim-culprit = Die Spur führt nach { $from }.
news-victim-unknown = Es gibt keine Spur.
news-standing-orders = Deine Daueraufträge sind gespeichert.
news-quiet = Ab Tick { $tick } beginnt deine Ruhezeit um { $start }.
news-vacation-asked = Du hast Urlaub beantragt. Bis zum ersten Tick, bei dem deine Flotten daheim sind, kannst du angegriffen werden und den Antrag zurücknehmen.
news-vacation-began = Dein Urlaub hat begonnen.
news-vacation-ended = Du bist zurück im Spiel.
