## The host's dashboard

dashboard-title = Kennzahlen
dashboard-lead = Alle Zahlen stammen aus der Datenbank dieses Servers. Tage zählen nach UTC.

dashboard-active = Aktive Spieler
dashboard-active-hint = Ein Konto ist an einem Tag aktiv, wenn es angemeldet eine Seite öffnet.
dashboard-today = Heute
dashboard-week = Letzte 7 Tage
dashboard-month = Letzte 30 Tage
dashboard-by-day = Aktive Spieler pro Tag
dashboard-each-day = Die Zahl für jeden Tag
dashboard-day = Tag

dashboard-newcomers = Neulinge der letzten 8 Wochen
dashboard-newcomers-hint = Ein Neuling zählt im ersten Anteil, sobald der Tag nach der Registrierung vorbei ist, und im zweiten nach dem siebten. Der zweite kann noch steigen, denn auch jeder spätere Besuch zählt.
dashboard-no-newcomers = In dieser Zeit hat sich niemand registriert.
dashboard-week-from = Woche ab
dashboard-registered = Neu
dashboard-next-day = Am Tag darauf zurück
dashboard-after-a-week = Nach einer Woche oder später
dashboard-share = { $percent } %
dashboard-part = { $part } von { $whole }
dashboard-too-early = zu früh

dashboard-guide = Wo Spieler die ersten Schritte abbrechen
dashboard-guide-hint = Ein Spieler hat bei einem Ziel aufgehört, wenn es noch offen ist und er weder heute noch gestern hier war. Es zählen die letzten { $max } Menschen, die einer Runde beigetreten sind.
dashboard-no-guide = Noch niemand ist einer Runde mit ersten Schritten beigetreten.
dashboard-goal = Ziel
dashboard-reached = So weit gekommen
dashboard-stopped = Hier aufgehört
dashboard-finished = Alle Ziele erreicht

dashboard-disk = Speicherplatz
dashboard-database = Datenbank
dashboard-growth = Wachstum pro Tag
dashboard-free = Frei
dashboard-kilobytes = { $count } kB
dashboard-megabytes = { $count } MB
dashboard-gigabytes = { $count } GB
dashboard-disk-unseen = Die Platte eines PostgreSQL-Servers ist von hier nicht zu sehen. Vergleiche das Wachstum mit dem Platz, den du dort hast.
dashboard-disk-full = Die Platte hat zu wenig Platz für eine Sicherung. Schaffe Platz.
dashboard-disk-early = Die Platte wird einmal am Tag gemessen, die erste Prognose kommt also nach einem Tag.
dashboard-disk-steady = Die Platte füllt sich nicht.
dashboard-disk-years = Bei diesem Tempo reicht die Platte länger als fünf Jahre.
dashboard-disk-days = { $count ->
    [0] Bei diesem Tempo reicht die Platte keinen Tag mehr.
    [one] Bei diesem Tempo reicht die Platte noch etwa einen Tag.
   *[other] Bei diesem Tempo reicht die Platte noch etwa { $count } Tage.
}
dashboard-disk-hint = Zuletzt hat sie sich um { $size } pro Tag gefüllt, samt Sicherungen und anderen Dateien. Sie gilt als voll, wenn keine Sicherung mehr passt.
