repair-title = { $name } reparieren
repair-link = Korrigieren oder zurückspulen

control-rewind = Zurückspulen
control-rewind-lead = Setzt die Runde auf den Stand direkt nach einem Tick zurück und pausiert sie. Alles, was Spieler seitdem getan haben, wird rückgängig gemacht, und wer seitdem beigetreten ist, muss neu beitreten. Beiträge, Post, Sperren und Löschungen bleiben.
field-rewind-tick = Zurück zu Tick
field-from-start = Von Anfang an nachspielen
field-from-start-about = Für eine Runde, die beschädigt ist oder die Prüfung nicht besteht. Bei einer großen dauert das Minuten.
problem-confirm-rewind = Um die Runde zurückzuspulen, muss im Feld „confirm“ „rewind“ stehen.
notice-rewind = Die Runde ist zurückgespult und wartet, bis du sie weiterlaufen lässt.
refusal-rewind-out-of-reach = Diese Runde kann zu einem Tick von { $min } bis { $max } zurück.
refusal-rewind-under-way = Es wird schon zurückgespult. Warte das ab und sieh dir dann die Runde an.
refusal-record-cleared = Das Journal dieser Runde wird nicht mehr aufbewahrt.
refusal-rewound = Die Runde wurde zurückgespult, seit du zuletzt hingesehen hast, daher ist nichts geschehen. Sieh noch einmal hin und sende erneut, wenn es noch Sinn ergibt.
alarm-rewound = Die Admins haben diese Runde auf Tick { $tick } zurückgesetzt. Was danach geschah, ist ungeschehen.
audit-rewind = Zurückgespult

control-correct = Planeten korrigieren
field-changes = Änderungen
field-changes-hint = Eine pro Zeile, etwa stocks.ore+500, asteroids.crystal=40, turns-10, ships.KEY+3 oder levels.KEY=2. Außerdem gibt es energy und experience.
field-correct-reason = Grund
field-correct-reason-hint = Für das Protokoll. Der Spieler erfährt die alten und die neuen Zahlen.
problem-correction = Schreib jede Änderung als Feld, dann +, - oder =, dann eine Zahl.
notice-correct = Der Planet ist korrigiert, und sein Spieler weiß Bescheid.
refusal-no-such-field = Ein Planet hat kein Feld „{ $field }“. Es gibt stocks.ore, asteroids.ore und ihresgleichen, turns, energy, experience sowie ships.KEY und levels.KEY mit den Schlüsseln des Regelwerks.
refusal-field-out-of-range = { $field } steht auf { $has } und kann von 0 bis { $max } reichen.
news-corrected = Ein Admin hat deinen Planeten korrigiert: { $field } von { $from } auf { $to }.
corrected-stocks-ore = Erz
corrected-stocks-crystal = Kristall
corrected-stocks-supplies = Vorräte
corrected-stocks-alloy = Legierung
corrected-asteroids-ore = Erzasteroiden
corrected-asteroids-crystal = Kristallasteroiden
corrected-asteroids-supplies = Vorratsasteroiden
corrected-turns = Züge
corrected-energy = Energie
corrected-experience = Erfahrung
audit-correct = Planet korrigiert

incident-not_upgraded = Vor Tick { $tick } ließ sich die Runde nicht auf diese Version umstellen, und sie steht still ({ $time }). Spule sie zurück, wenn sie begonnen hat. Sonst beende sie und eröffne eine neue.
refusal-not-upgraded = Die Runde kann nicht weitergehen, weil ihre Umstellung auf diese Version fehlschlägt: { $cause }
refusal-played-under-other-rules = Diese Version kann für keinen Tick dieser Runde bürgen. Sie wurde nach den Regeln einer früheren Version gespielt, die diese nicht nachbildet: { $difference }. Ihr ganzes Journal bleibt erhalten.
refusal-rewind-before-upgrade = Dieser Tick wurde nach den Regeln einer früheren Version gespielt, die diese nur bis Tick { $max } nachbildet. Geh so weit oder weiter zurück. Ticks ab { $min } werden mit dieser Version gespielt und sind ebenfalls erreichbar.

## Steps that ask first

confirm-rewind = { $name } auf Tick { $tick } zurückspulen?
confirm-rewind-play = Das macht { $ticks ->
        [1] 1 Tick
       *[other] { $ticks } Ticks
    } und { $commands ->
        [1] 1 Befehl
       *[other] { $commands } Befehle
    } von Spielern rückgängig, dazu die Namen, die sie ihren Gruppen seitdem gegeben haben.
confirm-rewind-planets = { $count ->
        [1] 1 Spieler ist seitdem beigetreten und muss neu beitreten.
       *[other] { $count } Spieler sind seitdem beigetreten und müssen neu beitreten.
    }
confirm-rewind-rules = Der Wechsel der Regeln zu { $name } nach Tick { $tick } wird rückgängig gemacht.
confirm-rewind-extension = Die Verlängerung um { $count ->
        [1] 1 Tick
       *[other] { $count } Ticks
    } nach Tick { $tick } wird rückgängig gemacht.
confirm-rewind-correction = Die Korrektur von { $name } nach Tick { $tick } wird rückgängig gemacht: { $changes }.
confirm-rewind-results = Die Runde verliert ihr Ergebnis und verlässt die Ruhmeshalle, bis sie wieder endet.
confirm-rewind-next-waits = { $name } folgt ihr und beginnt von selbst erst, wenn diese Runde wieder zu Ende ist.
confirm-rewind-next-runs = { $name } folgt ihr, hat schon begonnen und läuft neben ihr weiter.
confirm-rewind-undo = Nur ein Backup bringt zurück, was rückgängig gemacht wird.
