manual-column-flight = Fahrt
manual-column-scan = Bericht
manual-column-energy = Gold
manual-start-goal = Du herrschst über eine von vielen Inseln. Lass sie wachsen, behalte, was du hast, und nimm anderen, was sie nicht halten können. Wer am Ende die meisten Punkte hat, gewinnt.
manual-start-ticks = Die Zeit vergeht in Ticks. Bei jedem Tick produziert deine Insel, die Arbeit geht voran und Flotten segeln, ob du da bist oder nicht.
manual-step-join = Tritt einer Runde bei, benenne deine Insel und wähle eine Fraktion. Für das erste Spiel taugt jede.
manual-step-prospect = Zu Beginn hast du { $turns }. Setze sie in der Übersicht zum Erkunden ein: Jedes Eiland, das du findest, liefert bei jedem Tick Rohstoffe.
manual-step-friends = Stell dich im Atollforum vor. Deine Nachbarn sind die Ersten, die dir beistehen können.
manual-step-ships = Sobald dein Einkommen wächst, bestellst du unter „{ tab-shipyard }“ Schiffe. Spähe eine Insel aus, bevor du sie angreifst, dann sagt ihre Seite, wie die Schlacht ausginge.
manual-planet = Insel und Rohstoffe
manual-planet-stocks = Was du baust, bezahlst du mit Holz, Eisen, Vorräten und Teer. Jeder Rohstoff hat ein Lager, und was nicht hineinpasst, geht verloren.
manual-planet-table = Eine unbebaute Insel, ohne Eilande und Fraktion
manual-planet-asteroids = Dazu kommen die Eilande. Je nach Art liefert jedes { $ore } Holz, { $crystal } Eisen oder { $supplies } Vorräte je Tick. Dein Bestand zu Beginn: { $start }. Besitzen kannst du bis zu { $max }.
manual-planet-foundries = Teer kommt aus Teeröfen, die für jede Einheit { $ore } Holz verbrauchen. Drossle sie, wenn dir zu wenig Holz zum Bauen bleibt.
manual-turns-steady = Mit Zügen bezahlst du, was du selbst unternimmst. Eine unbebaute Insel erhält { $rate } je Tick, nach und nach über den Tick verteilt, und kann { $cap } ansparen.
manual-turns-lump = Mit Zügen bezahlst du, was du selbst unternimmst. Eine unbebaute Insel erhält bei jedem Tick { $rate } auf einmal und kann { $cap } ansparen.
manual-turns-prospect = Jeder Zug beim Erkunden bringt { $effort } Fortschritt. Ein Eiland erfordert { $first } und für jedes, das du schon hast, { $extra } mehr. Für dein erstes brauchst du also etwa { $turns }. Der Fortschritt bleibt erhalten.
manual-turns-expedition = Eine Expedition kostet { $turns } und ist Glückssache. Mit einer Chance von { $stocks } % bringt sie Rohstoffe, mit { $asteroids } % Eilande und mit { $refund } % einige Züge zurück. Die Rohstoffe wachsen mit deiner Produktion und schwanken um bis zu { $luck } % nach oben und unten.
manual-energy = Gold
manual-energy-flow = Gold kommt ständig herein. Du beginnst mit { $start }. Eine unbebaute Insel erhält { $rate } je Tick und hat Platz für { $cap }.
manual-energy-uses = Damit bezahlst du Späher sowie Forts und Patrouillen, solange sie besetzt sind. Forts geben allen deinen Verteidigern mehr Panzerung, Patrouillen halten Späher ab. Geht das Gold aus, ziehen erst die Patrouillen ab, dann die Mannschaften der Forts. Wieder besetzen musst du sie selbst.
manual-score-sum = Deine Punkte sind der Wert deines ganzen Besitzes plus deine Erfahrung aus Schlachten und dein Ansehen, geteilt durch { $divisor }. Die Rangliste entsteht bei jedem Tick neu, und bei Gleichstand führt die ältere Insel.
manual-score-value = Für den Wert zählt eine Einheit Holz { $ore }, Eisen { $crystal }, Vorräte { $supplies } und Teer { $alloy }. Ein Eiland zählt { $asteroid }. Gebäude, Technologien und Schiffe zählen ihre Kosten mal { $built }.
manual-factions-lead = Deine Fraktion wählst du bei der Besiedlung deiner Insel und behältst sie die ganze Runde. Sie verleiht dir ihre Stärken und bestimmt, welche Schiffe du bauen kannst.
manual-structures-lead = Jede Stufe eines Gebäudes bringt seine Wirkung noch einmal. Der Preis unten auf einer Karte gilt für die erste Stufe. Die Zeiten gelten für eine unbebaute Insel und sinken, wenn dein Bau schneller wird.
manual-technologies-lead = Eine Technologie kann dir niemand nehmen. Wo sich Technologien gegenseitig ausschließen, gilt deine Wahl für die ganze Runde. Die Zeiten gelten für eine unbebaute Insel und sinken, wenn deine Forschung schneller wird.
manual-fleets-flight = Eine Flotte ist so schnell wie ihr langsamster Rumpf. Ihre Fahrzeit zählt ab dem nächsten Tick. Den Tick der Ankunft siehst du vor dem Start, und danach verschiebt er sich nicht mehr. Unterwegs kannst du eine Flotte zurückrufen.
manual-flight-table = Fahrzeiten in Ticks, nach dem langsamsten Rumpf
manual-flight-galaxy = Beistand in deinem Atoll
manual-flight-cluster = Angriff in deinem Meer
manual-flight-next = Angriff im nächsten Meer
manual-battle-lead = Alle, die bei diesem Tick vor der Insel sind, kämpfen mit. Glück spielt keine Rolle: Der Rechner stimmt genau, wenn du ihm die richtigen Schiffe nennst.
manual-battle-spoils = Angreifende Landungsboote, die noch handeln können, erbeuten für je { $asteroid } Schaden ein Eiland, und Mörserschiffe zerstören für je { $structure } eine Gebäudestufe.
manual-battle-pods = Von den Landungsbooten, die es zur Einnahme der Eilande braucht, gehen { $percent } % verloren. Sie zählen zu den Verlusten des Angriffs.
manual-battle-repair = Nach einem Kampf vor deiner eigenen Insel werden { $percent } % deiner zerstörten Schiffe sofort und kostenlos repariert.
manual-battle-rebuild = Der Wiederaufbau einer Gebäudestufe, die Mörserschiffe oder Agenten zerstört haben, kostet { $percent } % weniger Rohstoffe und Zeit.
manual-standing-lead = Unter „{ tab-away }“ sagst du deinen Schiffen, was sie ohne dich tun sollen. Sie richten sich nach dem, was du sehen könntest. Tarnschiffe und Patrouillen können sie also täuschen.
manual-standing-turn-back = Umkehren bricht einen Angriff ab, der mehr als einen bestimmten Teil seines Werts verlieren würde, anfangs { $percent } %. Das kostet beim Start einen Späher.
manual-standing-dodge = Ausweichen hält deine Schiffe aus einer Verteidigung heraus, die mehr verlieren würde als die Angreifer. Es ist anfangs eingeschaltet. Das gilt daheim wie bei Freunden.
manual-standing-help = Eine Flotte in Reserve segelt von selbst zu einem Freund, der verlieren würde, sofern du nicht auch angegriffen wirst.
manual-spying-probes = Ein Späher kostet Gold und liefert { $percent ->
    [0] sofort
   *[other] nach { $percent } % eines Ticks
} einen Spähbericht. Du kannst { $max } zugleich unterwegs haben. Er kommt durch, wenn die Patrouillenstärke des Ziels nicht größer ist als deine Ausgucke plus die Reichweite des Berichts. Ein Ziel mit mehr Ausgucken als du bemerkt ihn.
manual-spying-table = Was ein Späher herausfinden kann
manual-spying-sight = Ein Spähbericht der Art „{ scan-news }“ reicht { $ticks } zurück. Tarnschiffe siehst du nur, wenn du mindestens { $margin } Ausgucke mehr hast als ihr Besitzer. Deine Spähberichte kann deine Allianz lesen und jeder, dem du den Link gibst.
manual-spying-agents = Ein Agent kostet { $turns } und handelt sofort auf einer Insel, die du angreifen darfst. Er stiehlt entweder { $percent } % jedes Rohstoffs oder zerstört eine Gebäudestufe.
manual-spying-chances = Mit einer Chance von { $success } % hat er Erfolg, mit { $exposure } % wird er enttarnt. Jeder Ausguck, den du mehr hast als das Ziel, verschiebt beides um { $step } zu deinen Gunsten, jeder weniger zu deinen Ungunsten. Die Chancen bleiben immer zwischen { $min } % und { $max } %.
manual-spying-alert = Nach einem Erfolg scheitert auf dieser Insel { $ticks } lang jeder Agent.
manual-fair-late = Steigst du später ein, bekommst du eine Starthilfe, soweit du Platz dafür hast. Für je hundert verpasste Ticks sind das { $turns }, { $asteroids } { $asteroids ->
        [1] Eiland
       *[other] Eilande
    } und diese Rohstoffe: { $stocks }.
manual-fair-losses = Deine Verluste sind begrenzt. In { $ticks } verlierst du an alle Feinde zusammen höchstens { $asteroids } % deiner Eilande und { $structures } % deiner Gebäudestufen. Angreifer, die mehr wert sind als du, erbeuten weniger Eilande.
manual-fair-idle = Eine Insel, die { $ticks } lang keinen Befehl gegeben hat, bringt nur { $percent } % der üblichen Beute und keine Erfahrung.
manual-friends = Atolle und Allianzen
manual-friends-lead = Die Inseln deines Atolls und deiner Allianz sind deine Freunde. Freunde können einander nicht angreifen, aber verteidigen. „{ tab-defence }“ zeigt, wer angegriffen wird und wer rechtzeitig dort sein kann.
manual-galaxy-size = Ein Atoll hat Platz für { $planets } { $planets ->
        [1] Insel
       *[other] Inseln
    }, ein Meer für { $galaxies } { $galaxies ->
        [1] Atoll
       *[other] Atolle
    }. Jedes Atoll wählt einen Kommandanten, der es benennt und sein Forum betreut.
manual-galaxy-code = Wollt ihr Seite an Seite beginnen, gib den Freundescode von der Seite deines Atolls weiter. So können bis zu { $friends } Inseln zusammenkommen.
manual-galaxy-outskirts = Nach { $ticks } ohne Befehl wird eine Insel, die nicht im Urlaub ist, in die Außengewässer versetzt, damit ihr Platz frei wird. Wenn du wiederkommst, kannst du zurückziehen.
manual-alliance-tools = Mitglieder teilen ihre Spähberichte, buchen Ziele, um sich nicht in die Quere zu kommen, und zahlen in eine Kasse ein. Niemand kann die Kasse ausrauben, aber sie bringt auch niemandem Punkte.
manual-alliance-wars = Ein Krieg beginnt { $notice } nach seiner Erklärung und dauert { $ticks }. Beide Seiten erhalten gegeneinander { $percent } % der üblichen Erfahrung, und wer ihn nicht erklärt hat, darf gegen Inseln jeder Größe zurückschlagen. Eine Allianz kann { $max } zugleich erklärt haben.
manual-market-prices = Die Richtpreise sind { $ore } für Holz, { $crystal } für Eisen, { $supplies } für Vorräte und { $alloy } für Teer. Will kein Spieler handeln, springt die Bank ein: Sie kauft { $band } % darunter und verkauft { $band } % darüber.
manual-aid = Du kannst einem Freund Rohstoffe schenken, und sie kommen sofort an. In { $ticks } kann eine Insel höchstens { $percent } % ihres Werts als Hilfe erhalten. Dazu zählen auch Auszahlungen aus der Kasse und das, was ein Handel über die Richtpreise hinaus einbringt.
manual-end-tick = Der letzte Tick dieser Runde ist Tick { $tick }. Dann gewinnt die Insel mit den meisten Punkten.
manual-end-some-tick = Jede Runde hat einen letzten Tick, der von Anfang an feststeht. Dann gewinnt die Insel mit den meisten Punkten.
manual-wonder-host = Wer die erste Stufe in Auftrag gibt, ist der Gastgeber und verzichtet auf fast jeden Schutz. Außer den Verbündeten darf ihn jeder angreifen, gleich welcher Größe und zu jeder Stunde. Jede Schlacht kann ihn { $percent } % seiner Eilande und beliebig viele Gebäudestufen kosten. Er kann weder in den Urlaub gehen noch die Allianz verlassen.
