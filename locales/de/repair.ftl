repair-title = { $name } reparieren
repair-link = Korrigieren oder zurückspulen

control-rewind = Zurückspulen
control-rewind-lead = Setzt die Runde auf den Stand direkt nach einem Tick zurück und pausiert sie. Alles, was Spieler seitdem getan haben, wird rückgängig gemacht, und wer seitdem beigetreten ist, muss neu beitreten. Beiträge, Post, Sperren und Löschungen bleiben. Bei einer großen Runde dauert das Minuten.
field-rewind-tick = Zurück zu Tick
field-confirm-rewind = Tippe „rewind“ zur Bestätigung
field-confirm-rewind-hint = Nur ein Backup bringt zurück, was rückgängig gemacht wird.
problem-confirm-rewind = Tippe „rewind“, um die Runde zurückzuspulen.
notice-rewind = Die Runde ist zurückgespult und pausiert. Setze sie fort, wenn du so weit bist.
refusal-rewind-out-of-reach = Diese Runde kann zu einem Tick von { $min } bis { $max } zurück.
refusal-rewind-under-way = Es wird schon zurückgespult. Warte das ab und sieh dir dann die Runde an.
refusal-record-cleared = Das Journal dieser Runde wird nicht mehr aufbewahrt.
refusal-rewound = Die Runde wurde zurückgespult, seit diese Seite geladen wurde, daher ist nichts geschehen. Sieh noch einmal hin und sende erneut, wenn es noch Sinn ergibt.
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

incident-not_upgraded = Vor Tick { $tick } ließ sich die Runde nicht auf diese Version umstellen und wurde angehalten ({ $time }). Spule sie zurück, oder repariere sie und setze sie fort.
refusal-not-upgraded = Die Runde kann nicht weitergehen, weil ihre Umstellung auf diese Version fehlschlägt: { $cause }
refusal-played-under-other-rules = Diese Version kann für keinen Tick dieser Runde bürgen. Sie wurde nach den Regeln einer früheren Version gespielt, die diese nicht nachbildet: { $difference }. Ihr ganzes Journal bleibt erhalten.
refusal-rewind-before-upgrade = Diese Version kann für die Runde ab Tick { $min } bürgen. Der gewünschte Tick wurde nach den Regeln einer früheren Version gespielt, die diese nicht nachbildet.
