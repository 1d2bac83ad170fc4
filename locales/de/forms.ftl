## What can be wrong with a field

problem-below = Nichts wurde geändert. Sieh dir das markierte Feld an.
problem-choice = Wähle eine der Möglichkeiten.
problem-typed-and-max = Du hast eine Zahl eingegeben und auch „max.“ angekreuzt. Entscheide dich für eins.

problem-coordinates = Gib die Koordinaten eines Planeten ein, etwa 1:2:3.
problem-galaxy = Gib eine Galaxie ein, etwa 1:2.
problem-hour = Gib eine Stunde von 0 bis 23 ein.

quantity-empty = Gib eine Zahl ein.
quantity-negative = Die Zahl darf nicht negativ sein.
quantity-fraction = Gib eine ganze Zahl ein, ohne Nachkommastellen.
quantity-ambiguous = Mit k oder m könnte das Zeichen Tausender trennen oder Nachkommastellen einleiten. Schreib die Zahl aus.
quantity-large = Die Zahl ist zu groß: Sie darf höchstens { $max } Stellen haben.
quantity-letters = Das ist keine Zahl. Schreib sie wie 300000, 300.000 oder 300k.

name-empty = Gib einen Namen ein.
name-long = Der Name hat { $length } Zeichen, erlaubt sind höchstens { $max }.
name-character = Der Name enthält ein Symbol oder ein unsichtbares Zeichen ({ $code }). Verwende Buchstaben, Ziffern, Leer- und Satzzeichen.
name-no-letter = Der Name braucht mindestens einen Buchstaben oder eine Ziffer.

password-length = Das Passwort hat { $length } Zeichen und braucht { $min } bis { $max }.

schedule-fields = Ein Zeitplan hat fünf Felder (Minute, Stunde, Tag, Monat, Wochentag) oder sechs mit der Sekunde vorweg. Dieser hat { $count }.
schedule-long = Ein Zeitplan darf höchstens { $max } Zeichen haben.
schedule-nickname = Die Kurzformen sind @hourly, @daily, @weekly, @monthly und @yearly.
schedule-second = „{ $item }“ steht an der Stelle der Sekunde, die von 0 bis 59 geht. Ohne Sekunden hat ein Zeitplan fünf Felder.
schedule-minute = „{ $item }“ steht an der Stelle der Minute, die von 0 bis 59 geht.
schedule-hour = „{ $item }“ steht an der Stelle der Stunde, die von 0 bis 23 geht.
schedule-day = „{ $item }“ steht an der Stelle des Tags im Monat, der von 1 bis 31 geht. L ist der letzte.
schedule-month = „{ $item }“ steht an der Stelle des Monats, der von 1 bis 12 oder von JAN bis DEC geht. Trenne die Angaben eines Felds mit Kommas.
schedule-weekday = „{ $item }“ steht an der Stelle des Wochentags. Der heißt MON, TUE, WED, THU, FRI, SAT oder SUN, oder geht von 0 für Sonntag bis 6.
schedule-step = Der Schritt in „{ $item }“ muss zwischen 1 und { $max } liegen, denn er beginnt mit { $field ->
        [second] jeder Minute
        [minute] jeder Stunde
        [hour] jedem Tag
        [day] jedem Monat
        [month] jedem Jahr
       *[weekday] jeder Woche
    } von vorn. Für ein langsameres Tempo gehört der Schritt ins nächste Feld, wie in „0 */2 * * *“ für alle zwei Stunden.
schedule-never = Der Zeitplan nennt eine Zeit, die nie kommt.
schedule-zone = Diese Zeitzone gibt es nicht. Schreib Kontinent und Großstadt auf Englisch, etwa Europe/Berlin, oder UTC.
schedule-zone-like = Diese Zeitzone gibt es nicht. Meinst du { $zone }?

## Refusals

refusal-account-name-taken = Dieser Name oder ein zum Verwechseln ähnlicher ist vergeben.
refusal-planet-name-taken = Ein Planet dieser Runde heißt schon so oder zum Verwechseln ähnlich.
refusal-ruler-name-taken = Ein Herrscher dieser Runde heißt schon so oder zum Verwechseln ähnlich.
refusal-already-joined = Du hast in dieser Runde schon einen Planeten.
refusal-not-joined = Du hast in dieser Runde keinen Planeten.
refusal-invitation-needed = In diese Runde kommt man nur auf Einladung. Bitte den Admin um einen Link.
refusal-invitation-spent = Diese Einladung ist aufgebraucht oder abgelaufen. Bitte den Admin um einen neuen Link.
refusal-wrong-login = Name oder Passwort ist falsch.
refusal-wrong-password = Das ist nicht dein aktuelles Passwort.
refusal-no-such-account = Kein Konto hat diesen Namen.
refusal-link-spent = { error-link-spent }

refusal-while-upcoming = Die Runde hat noch nicht begonnen.
refusal-while-running = Die Runde läuft schon.
refusal-while-paused = Die Runde ist pausiert.
refusal-while-ended = Die Runde ist zu Ende.
refusal-unknown-faction = Diese Fraktion gibt es in dieser Runde nicht.
refusal-unknown-item = So etwas lässt sich hier nicht in Auftrag geben.
refusal-out-of-range = Gib eine Zahl von { $min } bis { $max } ein.
refusal-no-turns-given = Setze mindestens 1 Zug ein.
refusal-not-enough-turns = Das kostet { $need } { $need ->
        [1] Zug
       *[other] Züge
    }, und du hast { $have }.
refusal-turns-would-be-wasted = { $useful ->
        [0] { $stock }: Überstunden brächten nichts mehr in dein Lager.
        [1] { $stock }: 1 Zug füllt dein Lager, mehr wäre verschwendet.
       *[other] { $stock }: { $useful } Züge füllen dein Lager, mehr wäre verschwendet.
    }
refusal-no-room-for-asteroids = Ein Planet kann höchstens { $max } Asteroiden halten.
refusal-queue-full = Die Warteschlange ist voll: Sie fasst { $length } Aufträge.
refusal-nothing-left-to-order = { $item }: Du hast schon alles, was es davon gibt, oder es ist in Auftrag.
refusal-requires = Braucht zuerst: { $item }.
refusal-ruled-out-by = Du hast stattdessen „{ $item }“ gewählt.
refusal-store-too-small = Das kostet { $cost }, und dein Lager fasst nur { $holds }. Gib zuerst mehr Lagerplatz in Auftrag.
refusal-no-such-order = Dieser Auftrag ist nicht mehr in der Warteschlange.
refusal-needed-by-order = Dein Auftrag „{ $item }“ hängt davon ab. Brich zuerst ihn ab.
refusal-outdated = { $value ->
    [level] Diese Stufe ist nicht mehr die nächste: Deine Aufträge haben sich geändert
    [order] Dieser Auftrag hat begonnen, ein Abbruch kostet jetzt also einen Teil des Preises
    [fleet] Diese Flotte ist auf einem anderen Flug, ein Rückruf kostet jetzt Schiffe, oder eine andere hat ihre Nummer übernommen
    [market-order] Diese Order ist geschlossen, und du hast im selben Paar eine neue aufgegeben
    [vacation] Dein Urlaub hat begonnen oder ist zu Ende
    [attack] Bei diesem Tick kommt dort kein Angriff mehr an
    [membership] Deine Galaxie, deine Allianz oder ihre Mitglieder haben sich geändert
    [treaty] Dieses Angebot oder dieser Pakt hat sich geändert oder besteht nicht mehr
   *[wonder] Das Wunder wurde begonnen oder aufgegeben
}. Es ist nichts geschehen. Diese Seite zeigt den jetzigen Stand.
refusal-higher-level-ordered = Eine höhere Stufe von „{ $item }“ ist in Auftrag und würde diese neu beginnen. Brich zuerst jene ab.
refusal-not-enough-energy = Das kostet { $need } Energie, und du hast { $have }.
refusal-nothing-to-switch = Davon hast du noch nichts gebaut.
refusal-no-ships-given = Wähle mindestens ein Schiff.
refusal-not-enough-ships = Du willst { $need } × { $item } und hast { $have } daheim.
refusal-no-free-slot = Deine { $slots } Flotten sind alle im Einsatz.
refusal-no-such-fleet = Diese Flotte ist schon daheim.
refusal-already-returning = Diese Flotte ist schon auf dem Heimweg.
refusal-bad-launch-tick = Gib einen Tick von { $min } bis { $max } ein, oder nichts, um sofort zu starten.
refusal-lands-after-the-end = Sie käme bei Tick { $lands } an, und die Runde endet bei Tick { $last_tick }.
refusal-cannot-fly = { $item } ist eine Bodenabwehr und kann in keiner Flotte mitfliegen.
refusal-no-energy-to-turn-back = Dein Dauerauftrag zur Umkehr braucht eine Sonde für { $need } Energie, und du hast { $have }. Warte, oder schalte ihn unter „Abwesend“ aus.
refusal-too-many-probes = Du kannst höchstens { $max } Sonden zugleich unterwegs haben.
refusal-no-such-planet = An diesen Koordinaten ist kein Planet.
refusal-target-is-self = Das ist dein eigener Planet.
refusal-target-is-friend = Galaxienachbarn und Verbündete kannst du nicht angreifen.
refusal-target-is-no-friend = Helfen kannst du nur Galaxienachbarn und Verbündeten.
refusal-target-protected = Dieser Planet ist neu und längstens bis Tick { $until } geschützt.
refusal-target-on-vacation = Dieser Planet ist im Urlaub oder kurz davor.
refusal-target-too-small = Dieser Planet ist zu klein für dich. Ein Ziel braucht einen Wert von { $value } oder { $score } Punkte.
refusal-still-protected = Ein geschützter Planet kann das nicht. Dein Schutz endet bei Tick { $until } oder sobald du angreifst.
refusal-on-vacation = Du bist im Urlaub oder hast welchen beantragt.
refusal-not-on-vacation = Du bist nicht im Urlaub.
refusal-vacation-binding = Deine Flotten sind daheim, deshalb lässt sich der Antrag nicht mehr zurücknehmen.
refusal-quiet-hours-changing = Deine letzte Änderung gilt ab Tick { $from }. Ab dann kannst du wieder ändern.
refusal-vacation-closed = Zu spät: Ein Urlaub dauert mindestens { $min } Ticks, und keiner geht über Tick { $closes } hinaus.
refusal-nothing-to-sabotage = Nach den Fairplay-Regeln kann dieser Planet gerade keine Stufe verlieren: Er hat zu wenig gebaut oder eben erst welche verloren. Es wurde kein Agent geschickt.
refusal-vacation-closed-by-fleets = Ein Urlaub muss spätestens bei Tick { $latest } beginnen, und deine Flotten sind erst bei Tick { $home } daheim.
refusal-vacation-too-short = Du kannst ab Tick { $until } zurückkommen.
refusal-too-many-practice-rounds = Du kannst { $max } Übungsrunden haben. Lösche zuerst eine.
refusal-no-room-for-practice = Dieser Server hat schon so viele Übungsrunden, wie er erlaubt. Versuch es morgen wieder.
refusal-rules-unchanged = Die Runde hat diese Regeln schon.
refusal-rules-take-away = Eine bestehende Runde darf nichts verlieren, was ein Planet besitzen könnte, und ihre Galaxien dürfen sich nicht ändern. Das hier fehlt oder ist nicht, wie es sein muss: { $keys }.
refusal-note-too-long = Ein Hinweis darf höchstens { $max } Zeichen haben.
refusal-bad-ruleset-name = Verwende 1 bis 40 Zeichen aus a-z, 0-9, _ und -, und nicht den Namen eines mitgelieferten Regelwerks.
refusal-ruleset-needed = Das würde das Regelwerk { $value } unbrauchbar machen, das auf diesem aufbaut.

## Texts and addresses

name-formula = Ein Name darf nicht mit =, +, - oder @ beginnen.
prose-empty = Schreib erst etwas.
prose-long = Das sind { $length } Zeichen, erlaubt sind { $max }.
prose-character = Der Text enthält das Steuerzeichen { $code }, das sich nicht anzeigen lässt.
problem-email = Gib genau eine Adresse ein, etwa name@example.org.
problem-webhook = Gib eine vollständige Adresse ein, die mit https:// beginnt, ohne Benutzername und Passwort.
problem-webhook-host = Diesen Host hat der Admin nicht erlaubt.
