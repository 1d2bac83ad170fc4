## The page

tab-manual = Handbuch
manual-title = Handbuch
manual-preface-round = Dies ist das Handbuch der Runde „{ $round }“. Jede Zahl darin stammt aus ihrem Regelwerk „{ $rules }“.
manual-preface-stock = Jede Zahl in diesem Handbuch stammt aus dem Regelwerk „{ $rules }“. Jede Runde hat ein Handbuch mit ihren eigenen Zahlen.
manual-others = Handbücher anderer Runden
manual-contents = Inhalt
manual-back = Zurück zum Inhalt
manual-column-stock = Rohstoff
manual-column-start = Start
manual-column-output = Je Tick
manual-column-store = Lager
manual-column-flight = Flug
manual-column-scan = Scan
manual-column-energy = Energie
manual-column-reach = Reichweite

## In ten minutes

manual-start = In zehn Minuten
manual-start-goal = Du herrschst über einen von vielen Planeten. Lass ihn wachsen, behalte, was du hast, und nimm anderen, was sie nicht halten können. Wer am Ende die meisten Punkte hat, gewinnt.
manual-start-ticks = Die Zeit vergeht in Ticks. Bei jedem Tick produziert dein Planet, die Arbeit geht voran und Flotten fliegen, ob du da bist oder nicht.
manual-step-join = Tritt einer Runde bei, benenne deinen Planeten und wähle eine Fraktion. Für das erste Spiel taugt jede.
manual-step-prospect = Zu Beginn hast du { $turns }. Setze sie in der Übersicht zum Schürfen ein: Jeder Asteroid, den du findest, liefert bei jedem Tick Rohstoffe.
manual-step-build = Gib unter „{ tab-construction }“ und „{ tab-research }“ in Auftrag, was dein Einkommen steigert. In jede Warteschlange passen { $length }, und du darfst auch bestellen, was du noch nicht bezahlen kannst.
manual-step-friends = Stell dich im Galaxieforum vor. Deine Nachbarn sind die Ersten, die dir beistehen können.
manual-step-ships = Sobald dein Einkommen wächst, bestellst du unter „{ tab-shipyard }“ Schiffe. Scanne einen Planeten, bevor du ihn angreifst, dann sagt seine Seite, wie die Schlacht ausginge.
manual-step-return = Komm wieder, bevor deine Lager voll sind oder du { $cap } hast. Gib sie aus und fülle die Warteschlangen auf.
manual-start-safe = Du hast keine Eile: Als Neuling bist du bis zu { $ticks } lang vor Angriffen sicher.
manual-start-practice = Zum Ausprobieren kannst du eine Übungsrunde starten. Dort kommen die Ticks, wenn du es willst.

## Planet and stocks

manual-planet = Planet und Rohstoffe
manual-planet-stocks = Was du baust, bezahlst du mit Erz, Kristall, Vorräten und Legierung. Jeder Rohstoff hat ein Lager, und was nicht hineinpasst, geht verloren.
manual-planet-table = Ein unbebauter Planet, ohne Asteroiden und Fraktion
manual-planet-asteroids = Dazu kommen die Asteroiden. Je nach Art liefert jeder { $ore } Erz, { $crystal } Kristall oder { $supplies } Vorräte je Tick. Dein Bestand zu Beginn: { $start }. Besitzen kannst du bis zu { $max }.
manual-planet-foundries = Legierung kommt aus Gießereien, die für jede Einheit { $ore } Erz verbrauchen. Drossle sie, wenn dir zu wenig Erz zum Bauen bleibt.
manual-planet-figures = Deine Fraktion, Gebäude und Technologien verbessern diese Zahlen. Erst werden die festen Beträge addiert, dann wirken alle Prozente zusammen. „{ tab-stores }“ zeigt, wie sich dein Einkommen zusammensetzt.

## Turns

manual-turns = Züge
manual-turns-steady = Mit Zügen bezahlst du, was du selbst unternimmst. Ein unbebauter Planet erhält { $rate } je Tick, nach und nach über den Tick verteilt, und kann { $cap } ansparen.
manual-turns-lump = Mit Zügen bezahlst du, was du selbst unternimmst. Ein unbebauter Planet erhält bei jedem Tick { $rate } auf einmal und kann { $cap } ansparen.
manual-turns-prospect = Jeder Zug beim Schürfen bringt { $effort } Fortschritt. Ein Asteroid erfordert { $first } und für jeden, den du schon hast, { $extra } mehr. Für deinen ersten brauchst du also etwa { $turns }. Der Fortschritt bleibt erhalten.
manual-turns-overtime = Jeder Zug für Überstunden bringt sofort { $percent } % dessen, was du von einem Rohstoff in einem Tick einnimmst. Das hilft, wenn dir für einen Auftrag nur wenig fehlt.
manual-turns-expedition = Eine Expedition kostet { $turns } und ist Glückssache. Mit einer Chance von { $stocks } % bringt sie Rohstoffe, mit { $asteroids } % Asteroiden und mit { $refund } % einige Züge zurück. Die Rohstoffe wachsen mit deiner Produktion und schwanken um bis zu { $luck } % nach oben und unten.

## Energy

manual-energy = Energie
manual-energy-flow = Energie fließt ständig nach. Du beginnst mit { $start }. Ein unbebauter Planet gewinnt { $rate } je Tick und speichert { $cap }.
manual-energy-uses = Mit ihr bezahlst du Sonden und betreibst Schilde und Störsender, solange sie eingeschaltet sind. Schilde geben allen deinen Verteidigern mehr Panzerung, Störsender halten Sonden ab. Geht die Energie aus, schalten sich erst die Störsender ab, dann die Schilde. Wieder einschalten musst du sie selbst.

## Queues and score

manual-queues = Aufträge und Punkte
manual-queues-orders = Bau, Forschung und Werft arbeiten nebeneinander je eine Warteschlange ab, die Platz für { $length } hat. Ein Auftrag wird bezahlt, wenn er beginnt, und wartet, bis du ihn dir leisten kannst. Zuerst wird der Bau bezahlt, dann die Forschung, dann die Werft.
manual-queues-cancel = Du kannst etwas in Auftrag geben, sobald seine Voraussetzungen in der Warteschlange stehen. Brichst du ab, bekommst du { $percent } % des Bezahlten zurück, soweit deine Lager Platz haben.
manual-score-sum = Deine Punkte sind der Wert deines ganzen Besitzes plus deine Erfahrung aus Schlachten und dein Ansehen, geteilt durch { $divisor }. Die Rangliste entsteht bei jedem Tick neu, und bei Gleichstand führt der ältere Planet.
manual-score-value = Für den Wert zählt eine Einheit Erz { $ore }, Kristall { $crystal }, Vorräte { $supplies } und Legierung { $alloy }. Ein Asteroid zählt { $asteroid }. Gebäude, Technologien und Schiffe zählen ihre Kosten mal { $built }.

## Catalogues

manual-factions = Fraktionen
manual-factions-lead = Deine Fraktion wählst du bei der Gründung deines Planeten und behältst sie die ganze Runde. Sie verleiht dir ihre Stärken und bestimmt, welche Schiffe du bauen kannst.
manual-structures = Gebäude
manual-structures-lead = Jede Stufe eines Gebäudes bringt seine Wirkung noch einmal. Der Preis unten auf einer Karte gilt für die erste Stufe. Die Zeiten gelten für einen unbebauten Planeten und sinken, wenn dein Bau schneller wird.
manual-technologies = Technologien
manual-technologies-lead = Eine Technologie kann dir niemand nehmen. Wo sich Technologien gegenseitig ausschließen, gilt deine Wahl für die ganze Runde. Die Zeiten gelten für einen unbebauten Planeten und sinken, wenn deine Forschung schneller wird.
manual-ships = Schiffe
manual-ships-lead = Du baust nur die Schiffe deiner Fraktion, bis zu { $max } von jeder Art. Die Preise gelten für ein Schiff. Ein Auftrag dauert bei jeder Stückzahl gleich lang und wird zu Beginn ganz bezahlt.
manual-ships-counters = Die beste Antwort einer Fraktion auf eine Schiffsart ergibt sich aus Kämpfen zweier Arten von gleichem Wert. Ein lahmgelegtes Schiff zählt halb so viel wie ein zerstörtes, ein gekapertes doppelt so viel. Gemischten Flotten kann es anders ergehen, probier sie also im Kampfrechner aus.
manual-twists-lead = Eine Runde kann bis zu zwei Varianten haben, die einige Regeln ändern. Der Admin wählt sie, oder die Runde lost sie aus. In der Anleitung einer Runde sind ihre Varianten schon eingerechnet.
manual-twists-none = Diese Regeln haben keine Varianten.
manual-ships-upkeep = Schiffe verbrauchen bei jedem Tick Vorräte, daheim wie unterwegs. Reichen sie nicht, desertieren Schiffe, bis der Rest satt wird. Die Übersicht warnt dich vorher.
manual-card-levels = { $count } Stufen
manual-card-growth = Jede Stufe kostet { $percent } % mehr als die vorige. Stufe { $level } kostet { $cost } und dauert { $ticks }.
manual-card-requires = Setzt voraus: { $items }.
manual-card-rivals = Schließt aus: { $items }.
manual-card-ships = Schiffe: { $items }.
manual-card-upkeep = Vorräte je Tick

## Fleets and battles

manual-fleets = Flotten und Schlachten
manual-fleets-launch = Schiffe reisen in Flotten, von denen du { $slots } zugleich haben kannst. Ein Start kostet { $turns }.
manual-fleets-schedule = Du musst dafür nicht da sein: Ein Start lässt sich bis zu { $ticks } im Voraus planen.
manual-fleets-missions = Ein Angriff kämpft einmal am Ziel und kehrt heim. Eine Finte sieht genauso aus, dreht aber ohne Kampf um. Eine Flotte, die du zur Verteidigung schickst, bewacht einen Freund { $ticks } lang.
manual-fleets-retreat = Der Rückzug hat seinen Preis. Ist ein Tick vergangen, verliert ein Angriff { $percent } % jeder Schiffsart, wenn du ihn zurückrufst oder er auf Befehl umkehrt. Vor einem Kampf, der weniger kostet, kehrt er daher nie um. Finten und Hilfe zahlen nichts.
manual-fleets-flight = Eine Flotte ist so schnell wie ihr langsamster Rumpf. Ihre Flugzeit zählt ab dem nächsten Tick. Den Tick der Ankunft siehst du vor dem Start, und danach verschiebt er sich nicht mehr. Unterwegs kannst du eine Flotte zurückrufen.
manual-flight-table = Flugzeiten in Ticks, nach dem langsamsten Rumpf
manual-flight-galaxy = Beistand in deiner Galaxie
manual-flight-ally = Beistand für ferne Verbündete
manual-flight-cluster = Angriff in deinem Cluster
manual-flight-next = Angriff im nächsten Cluster
manual-flight-far = Der weiteste Angriff
manual-battle = So läuft eine Schlacht ab
manual-battle-lead = Alle, die bei diesem Tick am Planeten sind, kämpfen mit. Glück spielt keine Rolle: Der Rechner stimmt genau, wenn du ihm die richtigen Schiffe nennst.
manual-battle-order = Die Schiffe mit der niedrigsten Initiative feuern zuerst. Bei gleicher Initiative feuern sie gleichzeitig.
manual-battle-hits = Jede Art zielt auf den ersten Rumpf ihrer Liste. Sie trifft so viele Schiffe, wie deren Panzerung ganz in ihren Schaden passt.
manual-battle-next = Ist kein Schiff mit diesem Rumpf mehr übrig, gehen { $percent } % des restlichen Schadens auf den nächsten Rumpf der Liste.
manual-battle-spoils = Angreifende Schürfkapseln, die noch handeln können, erbeuten für je { $asteroid } Schaden einen Asteroiden, und Bomber zerstören für je { $structure } eine Gebäudestufe.
manual-battle-pods = Von den Schürfkapseln, die Asteroiden abtransportieren, gehen { $percent } % verloren. Sie zählen zu den Verlusten des Angriffs.
manual-battle-repair = Nach einem Kampf an deinem eigenen Planeten werden { $percent } % deiner zerstörten Schiffe sofort und kostenlos repariert.
manual-battle-rebuild = Der Wiederaufbau einer Gebäudestufe, die Bomber oder Agenten zerstört haben, kostet { $percent } % weniger Rohstoffe und Zeit.
manual-battle-salvage = Die Verteidiger bergen { $percent } % der Kosten aller Wracks.
manual-battle-experience = Du erhältst { $percent } % des feindlichen Werts, den du zerstörst oder kaperst, als Erfahrung und verlierst sie nie. Gegen einen viel kleineren Gegner sinkt das auf { $min } % des Üblichen, gegen einen viel größeren steigt es auf { $max } %. Ein Gegner bringt in { $ticks } höchstens { $cap } % seines Werts.
manual-standing = Daueraufträge
manual-standing-lead = Unter „{ tab-away }“ sagst du deinen Schiffen, was sie ohne dich tun sollen. Sie richten sich nach dem, was du sehen könntest. Tarnschiffe und Störsender können sie also täuschen.
manual-standing-turn-back = Umkehren bricht einen Angriff ab, der mehr als einen bestimmten Teil seines Werts verlieren würde, anfangs { $percent } %. Das kostet beim Start eine Sonde.
manual-standing-dodge = Ausweichen hält deine Schiffe aus einer Verteidigung heraus, die mehr verlieren würde als die Angreifer. Es ist anfangs eingeschaltet. Das gilt daheim wie bei Freunden.
manual-standing-help = Eine Flotte in Reserve fliegt von selbst zu einem Freund, der verlieren würde, sofern du nicht auch angegriffen wirst.

## Spying

manual-spying = Spionage
manual-spying-probes = Eine Sonde kostet Energie und liefert { $percent ->
    [0] sofort
   *[other] nach { $percent } % eines Ticks
} einen Scan. Du kannst { $max } zugleich unterwegs haben. Sie kommt durch, wenn die Störstärke des Ziels nicht größer ist als deine Sensoren plus die Reichweite des Scans. Ein Ziel mit besseren Sensoren als deinen bemerkt sie.
manual-spying-table = Was eine Sonde herausfinden kann
manual-spying-sight = Ein Scan der Art „{ scan-news }“ reicht { $ticks } zurück. Tarnschiffe siehst du nur, wenn deine Sensoren mindestens { $margin } über denen ihres Besitzers liegen. Deine Scans kann deine Allianz lesen und jeder, dem du den Link gibst.
manual-spying-agents = Ein Agent kostet { $turns } und handelt sofort auf einem Planeten, den du angreifen darfst. Er stiehlt entweder { $percent } % jedes Rohstoffs oder zerstört eine Gebäudestufe.
manual-spying-chances = Mit einer Chance von { $success } % hat er Erfolg, mit { $exposure } % wird er enttarnt. Jeder Sensor, den du mehr hast als das Ziel, verschiebt beides um { $step } zu deinen Gunsten, jeder weniger zu deinen Ungunsten. Die Chancen bleiben immer zwischen { $min } % und { $max } %.
manual-spying-alert = Nach einem Erfolg scheitert auf diesem Planeten { $ticks } lang jeder Agent.

## Fair play

manual-fair = Fairplay
manual-fair-protection = Als Neuling bist du { $ticks } lang geschützt. Niemand kann dich angreifen oder ausspähen, und du kannst weder spionieren noch anderen helfen. Startest du einen Angriff, endet dein Schutz.
manual-fair-protection-turns = Als Neuling bist du geschützt, bis du { $turns } ausgegeben hast, höchstens aber { $ticks } lang. Niemand kann dich angreifen oder ausspähen, und du kannst weder spionieren noch anderen helfen. Startest du einen Angriff, endet dein Schutz.
manual-fair-late = Steigst du später ein, bekommst du eine Starthilfe, soweit du Platz dafür hast. Für je hundert verpasste Ticks sind das { $turns }, { $asteroids } { $asteroids ->
        [1] Asteroid
       *[other] Asteroiden
    } und diese Rohstoffe: { $stocks }.
manual-fair-targets = Die Großen können nicht über die Kleinen herfallen. Ein Ziel braucht mindestens { $value } % deines Werts oder { $score } % deiner Punkte und darf weder dein Freund sein noch Frieden mit dir haben.
manual-fair-losses = Deine Verluste sind begrenzt. In { $ticks } verlierst du an alle Feinde zusammen höchstens { $asteroids } % deiner Asteroiden und { $structures } % deiner Gebäudestufen. Angreifer, die mehr wert sind als du, erbeuten weniger Asteroiden.
manual-fair-warning = Jeden Angriff siehst du mindestens { $ticks } vorher kommen.
manual-fair-quiet = Du darfst schlafen. Deine Ruhezeit dauert täglich { $hours } { $hours ->
        [1] Stunde
       *[other] Stunden
    }, ab { $start } in der Zeitzone der Runde, bis du etwas anderes wählst. Ein Angriff, der in dieser Zeit oder bis zu { $after } danach ankäme, kommt später an. Eine Änderung dauert { $change }.
manual-fair-idle = Ein Planet, der { $ticks } lang keinen Befehl gegeben hat, bringt nur { $percent } % der üblichen Beute und keine Erfahrung.
manual-fair-bots = Bots bringen { $loot } % der üblichen Beute und { $experience } % der üblichen Erfahrung.
manual-fair-vacation = Für eine längere Pause gehst du in den Urlaub. Er dauert mindestens { $ticks }. Niemand kann dich dann angreifen, aber nichts wächst, und deine Aufträge warten. Dein Antrag bindet ab dem ersten Tick, bei dem deine Flotten daheim sind: Dann gibst du keine Befehle mehr, und nur Angriffe, die schon unterwegs sind, kommen noch an.
manual-fair-vacation-closed = In den letzten { $percent } % der Runde ist niemand im Urlaub.

## Galaxies and alliances

manual-friends = Galaxien und Allianzen
manual-friends-lead = Die Planeten deiner Galaxie und deiner Allianz sind deine Freunde. Freunde können einander nicht angreifen, aber verteidigen. „{ tab-defence }“ zeigt, wer angegriffen wird und wer rechtzeitig dort sein kann.
manual-galaxy-size = Eine Galaxie hat Platz für { $planets } Planeten, ein Cluster für { $galaxies } { $galaxies ->
        [1] Galaxie
       *[other] Galaxien
    }. Jede Galaxie wählt einen Kommandanten, der sie benennt und ihr Forum betreut.
manual-galaxy-code = Wollt ihr Seite an Seite beginnen, gib den Freundescode von der Seite deiner Galaxie weiter. So können bis zu { $friends } Planeten zusammenkommen.
manual-galaxy-outskirts = Nach { $ticks } ohne Befehl wird ein Planet, der nicht im Urlaub ist, in die Randzone versetzt, damit sein Platz frei wird. Wenn du wiederkommst, kannst du zurückziehen.
manual-alliance-size = Jeder kann eine Allianz gründen oder sich bei einer bewerben. Sie hat Platz für { $members }, und für ihre Punkte zählen die besten { $counted }. Offiziere nehmen Mitglieder auf und schließen sie aus. Der Anführer vergibt die Rollen und verhandelt mit anderen Allianzen.
manual-alliance-tools = Mitglieder teilen ihre Scans, buchen Ziele, um sich nicht in die Quere zu kommen, und zahlen in eine Kasse ein. Niemand kann die Kasse ausrauben, aber sie bringt auch niemandem Punkte.
manual-alliance-pacts = Ein Pakt, den beide Allianzen angeboten haben, hält ihre Flotten und Agenten voneinander fern. Eine Allianz kann { $max } zugleich haben.
manual-alliance-wars = Ein Krieg beginnt { $notice } nach seiner Erklärung und dauert { $ticks }. Beide Seiten erhalten gegeneinander { $percent } % der üblichen Erfahrung, und wer ihn nicht erklärt hat, darf gegen Planeten jeder Größe zurückschlagen. Eine Allianz kann { $max } zugleich erklärt haben.
manual-alliance-rejoin = Verlässt du eine Allianz, wartest du { $ticks }, bis du einer anderen beitreten oder eine gründen kannst.
manual-alliance-parting = Trennen sich Freunde oder Partner, halten sie noch { $ticks } lang Frieden.

## Market and aid

manual-trade = Markt und Hilfe
manual-market-orders = Auf dem Markt tauschst du einen Rohstoff gegen einen anderen. Für jedes Paar kannst du einen Auftrag mit Menge und Preislimit haben. Bei jedem Tick wird ein Paar zu einem Preis für alle gehandelt, Schnelligkeit bringt also nichts. Ein Auftrag verfällt nach { $ticks }, und ihn zurückzuziehen kostet nichts. Was er bindet, kann weiterhin gestohlen werden.
manual-market-prices = Die Richtpreise sind { $ore } für Erz, { $crystal } für Kristall, { $supplies } für Vorräte und { $alloy } für Legierung. Will kein Spieler handeln, springt die Bank ein: Sie kauft { $band } % darunter und verkauft { $band } % darüber.
manual-market-fee = Jede Seite zahlt als Gebühr { $percent } % dessen, was sie erhält.
manual-aid = Du kannst einem Freund Rohstoffe schenken, und sie kommen sofort an. In { $ticks } kann ein Planet höchstens { $percent } % seines Werts als Hilfe erhalten. Dazu zählen auch Auszahlungen aus der Kasse und das, was ein Handel über die Richtpreise hinaus einbringt.

## The wonder and the end

manual-end = Das Ende
manual-end-tick = Der letzte Tick dieser Runde ist Tick { $tick }. Dann gewinnt der Planet mit den meisten Punkten.
manual-end-some-tick = Jede Runde hat einen letzten Tick, der von Anfang an feststeht. Dann gewinnt der Planet mit den meisten Punkten.
manual-end-results = Ergebnisse und Auszeichnungen kommen in die Ruhmeshalle. In der nächsten Runde fangen alle von vorn an.
manual-wonder = Das Wunder und das Ende
manual-wonder-wins = Eine Allianz kann die Runde vorzeitig beenden: Sie gewinnt sofort, wenn ihr fertiges Wunder { $ticks } lang gestanden hat.
manual-wonder-stages = Der Bau kann beginnen, wenn { $percent } % der Runde vorbei sind und die Allianz mindestens { $members } { $members ->
        [1] Mitglied
       *[other] Mitglieder
    } hat. Das Wunder hat { $stages } { $stages ->
        [1] Stufe
       *[other] Stufen
    }, die Offiziere einzeln in Auftrag geben. Jede dauert { $ticks } und kostet die Kasse { $cost }.
manual-wonder-host = Wer die erste Stufe in Auftrag gibt, ist der Gastgeber und verzichtet auf fast jeden Schutz. Außer den Verbündeten darf ihn jeder angreifen, gleich welcher Größe und zu jeder Stunde. Jede Schlacht kann ihn { $percent } % seiner Asteroiden und beliebig viele Gebäudestufen kosten. Er kann weder in den Urlaub gehen noch die Allianz verlassen.
manual-wonder-bombs = Bomben treffen zuerst das Wunder, und je { $damage } Schaden zerstören eine Stufe. Steht sie wieder, beginnt die Frist von vorn.
