aim-asteroids = Eilande
class-gun = Kanonenboot ({ $hull })
class-cloaked = Tarnschiff ({ $hull })
class-capturer = Kaperer ({ $hull })
class-pod = Landungsboot ({ $hull })
class-bomber = Mörserschiff ({ $hull })
role-ground = Liegt fest in deinem Hafen: segelt in keiner Flotte mit, kann nicht ausweichen und nicht gekapert werden.
class-ground = Hafenabwehr ({ $hull })
role-cloaked = Zerstört die Schiffe, die es trifft. Um es zu sehen, braucht man viel mehr Ausgucke, als du hast.
role-pod = Erbeutet Eilande, wenn es den Kampf übersteht. Ohne Landungsboote erbeutet ein Angriff keine.
role-bomber = Zerstört Gebäude, wenn es den Kampf übersteht.
mission-defend-about = Bewacht einen Atollnachbarn oder Verbündeten ab der Ankunft { $ticks } { $ticks ->
        [1] Tick
       *[other] Ticks
    } lang.
mission-reserve-about = Eine Reserve wartet daheim und startet von selbst beim letzten Tick, mit dem sie einen Atollnachbarn oder Verbündeten noch erreicht, der verlieren würde. Wirst du selbst angegriffen, bleibt sie.
watch-own = Mit Kurs auf dich
watch-friend = Mit Kurs auf { $name }
watch-doubt = Die Vorhersage zählt die Schiffe, die rechtzeitig fertig oder zurück sind, schon geschickte Hilfe und die Verluste durch frühere Angriffe. Sie weiß nichts von getarnten Angreifern und von Reserven, die erst noch starten, und auch nicht, ob ein Angriff eine Finte ist oder umkehrt.
launch-title = Flotte aussenden
launch-turn-back = Ein Angriff kehrt um, wenn er mehr als { $percent } % verlieren würde, und zahlt { $energy } Gold für den Späher, der das beurteilt.
launch-button = Segel setzen
launch-guards = Diese Flotte käme bei { $when } an und segelte nach Tick { $until } wieder ab. Unter „Abwehr“ schickst du Hilfe so, dass sie mit einem Angriff ankommt.
targets-lead = Diese Inseln darfst du jetzt angreifen: keine Freunde oder Partner, weder geschützt noch im Urlaub, und mit einem Wert von { $value } oder { $score } Punkten. Die Ankunft hängt von deinem langsamsten Schiff ab.
targets-none = Im Moment gibt es hier keine solche Insel.
targets-scan = Spähen
targets-larger = Größere Inseln
targets-smaller = Kleinere Inseln
field-galaxy = Atoll, etwa 1:2
map-cluster = Meer { $cluster }
map-galaxy = Atoll { $cluster }:{ $galaxy }
map-home = Mein Atoll
battle-attack-wins = Der Angriff siegt{ $asteroids ->
    [0] {""}
    [1] {" "}und erbeutet 1 Eiland
   *[other] {" "}und erbeutet { $asteroids } Eilande
}.{ $structures ->
    [0] {""}
    [1] {" "}Er zerstört 1 Gebäudestufe.
   *[other] {" "}Er zerstört { $structures } Gebäudestufen.
}
battle-shield = Forts geben ihnen { $percent } % mehr Panzerung.
battle-how = { battle-order } Ein Schiff ist getroffen, sobald der Schaden, der ihm gilt, seine Panzerung erreicht. Schaden geht an die erste Rumpfklasse, auf die ein Schiff feuert. Ist davon nichts mehr übrig, gehen { $percent } % des Rests an die nächste. Ein Eiland erfordert { $asteroid } Schaden von Landungsbooten, eine Gebäudestufe { $structure } von Mörserschiffen.
battle-dodged = Die eigenen Schiffe der Insel sind auf Dauerbefehl einem Kampf ausgewichen, den sie verloren hätten.
battle-host = Die Insel { $home }
volley-pod = { $ships }: { $count } { $count ->
    [1] Eiland
   *[other] Eilande
} erbeutet.
calculator-stakes = Leer heißt: keine Grenze. Ein Link aus einem Spähbericht trägt ein, was dir die Fairplay-Regeln erlauben. Ein Angriff erbeutet höchstens { $asteroids } % der Eilande, weniger bei einer Insel, die kleiner ist als ihre Angreifer, und zerstört höchstens { $structures } % aller Gebäudestufen.
calculator-dodge-on = Sie weichen aus, wie es jede Insel anfangs tut
calculator-if-fought = Die Verteidiger weichen dieser Schlacht aus. Lautet ihr Befehl, zu kämpfen, verlieren die Angreifer { $lost }. Erbeutete Eilande dann: { $asteroids }. Zerstörte Stufen: { $structures }.
calculator-if-dodged = Verteidiger mit dem Befehl auszuweichen würden diese Schlacht meiden. Erbeutete Eilande dann: { $asteroids }. Zerstörte Stufen: { $structures }.
calculator-source-scan = Das beruht auf einem Spähbericht. Er weiß nichts von getarnten Schiffen, nichts davon, ob die Insel untätig ist und darum weniger hergibt, und nichts von dem, was bis zu deiner Ankunft geschieht: neue Schiffe, Hilfe, besetzte Forts, andere Angreifer und das Wachstum beider Inseln.
calculator-source-friend = Hier stehen nur die Flotten in Sicht. Die eigenen Schiffe deines Freundes, seine Forts und seine Verlustgrenzen fehlen. Frag ihn danach.
field-shield = Forts (% mehr Panzerung)
field-stake-asteroids = Höchstens erbeutete Eilande
scans-lead = Ein Späher ist in Augenblicken dort und berichtet, wie die Dinge gerade stehen. Deine Ausgucke: { $sensors }. Ein Ziel, das mehr hat, bemerkt den Späher.
scans-button = Späher schicken
scans-none = Du hast noch keine Spähberichte.
scan-economy-about = Rohstoffe, Produktion und Eilande
scan-ships-about = Die Schiffe daheim, die Forts und wie viel du erbeuten darfst
scan-terms = { $energy } Gold. Überwindet eine Patrouillenstärke von { $jamming }.
scan-title = Spähbericht über { $at }: { $kind }
scan-needs-ships = Spähe im selben Tick auch ihre Schiffe aus, um das im Rechner zu öffnen
scan-shared-title = Spähbericht
scan-shared-hint = Bis zum Ende der Runde kann jeder diesen Spähbericht lesen, der die Adresse dieser Seite hat.
probe-lands = Späher nach { $to } ({ $kind }): Ankunft in { $wait }.
probe-waits = Späher nach { $to } ({ $kind }): Ankunft, sobald die Runde weitergeht.
found-shield = Forts geben { $percent } % mehr Panzerung. Eilande: { $asteroids }.
found-stakes = Nach den Fairplay-Regeln kann dein Angriff bis zu { $asteroids } ihrer Eilande erbeuten und bis zu { $structures } ihrer Stufen zerstören. Hat ihr Besitzer seit { $idle } Ticks keinen Befehl gegeben, was kein Spähbericht zeigt, erbeutest du nur { $percent } % dieser Eilande.
found-battle-attackers = Tick { $tick }: griff { $at } an. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Erbeutete Eilande: { $asteroids }.
found-battle-defenders = Tick { $tick }: verteidigte { $at }. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Verlorene Eilande: { $asteroids }.
found-battle-helper = Tick { $tick }: half, { $at } zu verteidigen. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Dort verlorene Eilande: { $asteroids }.
found-dodged = Ihre Schiffe wichen aus.
covert-lead = Ein Agent handelt sofort, gegen jede Insel, die du angreifen darfst. Die Erfolgschance liegt bei { $success } %, das Risiko der Enttarnung bei { $exposure } %. Beides verschiebt sich um { $edge } Prozentpunkte zu deinen Gunsten für jeden Ausguck, den du mehr hast als das Ziel. Nach einem Erfolg ist die Insel { $ticks } Ticks lang auf der Hut. Ob sie der Agent eines anderen Spielers gewarnt hat, siehst du nicht.
field-turn-back-hint = Gilt für Angriffe, die du ab jetzt startest. Patrouillen und Tarnschiffe können ihn täuschen.
field-dodge-hint = Ausweichen rettet deine Schiffe und gibt die Eilande preis. Es gilt auch für Hilfe, die du einem Freund schickst.
news-read-scan = Spähbericht lesen
news-turned-feint = Flotte { $slot } hat ihre Finte bei { $at } ausgeführt und kehrt heim.
news-battle-attackers = Du hast { $at } angegriffen. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Erbeutete Eilande: { $asteroids }.
news-battle-defenders = Du hast { $at } verteidigt. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Verlorene Eilande: { $asteroids }.
news-battle-rearguard = Deine Schiffe sind dem Kampf bei { $at } laut Dauerbefehl ausgewichen. Von den zurückgebliebenen gingen { $lost } verloren, beim Gegner { $enemy }. Vom Gegner erbeutete Eilande: { $asteroids }.
news-battle-dodged = Du wurdest bei { $at } angegriffen, und deine Schiffe sind auf deinen Dauerbefehl hin ausgewichen. Verlorene Eilande: { $asteroids }.
news-battle-helper = Du hast geholfen, { $at } zu verteidigen. Verlorene Schiffe: { $lost }, beim Gegner { $enemy }. Eilande, die dein Freund verloren hat: { $asteroids }.
news-battle-helper-dodged = Deine Hilfe bei { $at } ist auf deinen Dauerbefehl hin einer Schlacht ausgewichen, die die Verteidiger verloren hätten. Eilande, die dein Freund verloren hat: { $asteroids }.
news-probe-sent = Späher nach { $to } geschickt ({ $kind }).
news-scanned = Spähbericht über { $to } erhalten ({ $kind }).
news-probe-jammed = Patrouillen haben deinen Späher bei { $to } abgewiesen. Du brauchst mehr Ausgucke oder einen Spähbericht mit größerer Reichweite.
news-probe-lost = Dein Späher hat bei { $to } niemanden angetroffen.
news-probe-noticed = Deine Ausgucke haben einen Späher von { $from } bemerkt.
