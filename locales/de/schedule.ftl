## A schedule in words. Each “when” is a part of a sentence, such as “every hour”.

pace = Ein Tick { $when }
when-seconds = { $count ->
    [one] pro Sekunde
   *[other] alle { $count } Sekunden
}
when-minutes = { $count ->
    [one] pro Minute
   *[other] alle { $count } Minuten
}
when-hours = { $count ->
    [one] pro Stunde
   *[other] alle { $count } Stunden
}
when-between = { $when } von { $first } bis { $last }
when-overnight = { $when } von { $first } bis { $last } am Folgetag
when-at = um { $times }
when-daily-at = täglich um { $times }
when-days = { $when } am { $days }
when-days-between = { $when }, { $first } bis { $last }
when-nights = { $when }, Beginn am { $days }
when-nights-between = { $when }, Beginn { $first } bis { $last }
when-in-zone = { $when } ({ $zone })
when-such-as = zu festen Terminen, etwa { $times }
when-unknown = zu festen Terminen
day-1 = Montag
day-2 = Dienstag
day-3 = Mittwoch
day-4 = Donnerstag
day-5 = Freitag
day-6 = Samstag
day-7 = Sonntag

## Setting a schedule

field-rhythm = Die Runde tickt
rhythm-interval = Alle paar Minuten oder Stunden
rhythm-times = Zu festen Uhrzeiten
rhythm-minutes = Minuten
rhythm-hours = Stunden
field-every = Alle
field-unit = Einheit
field-first = Von
field-last = Bis
schedule-window = Lass beide Uhrzeiten leer für den ganzen Tag. Die Zählung beginnt jeden Tag neu und darf über Mitternacht gehen.
field-times = Uhrzeiten
field-times-hint = Mit Kommas dazwischen, etwa 08:00, 12:30, 20:00.
field-days = Nur an diesen Tagen
field-days-hint = Ohne Auswahl gilt jeder Tag.
field-cron = Oder in Cron
field-cron-hint = Wenn du das ausfüllst, ersetzt es die Uhrzeiten und Tage oben. „0 12 1 * *“ ist mittags am Ersten jedes Monats.
schedule-by-cron = Der Cron-Ausdruck unten bestimmt diesen Zeitplan. Leere ihn, um diese Felder zu nutzen.
schedule-repeats = Ist die Runde zu Ende, öffnet eine gleiche und startet zum nächsten dieser Termine. Das gilt auch für eine neue Runde, die sofort starten soll. Alles leer heißt nie.
field-repeat-times = Die nächste Runde startet um
field-repeat-times-hint = Eine Uhrzeit wie 18:00, in der Zeitzone der Runde.
field-repeats = Oder nach Cron wiederholen
field-repeats-hint = Wenn du das ausfüllst, ersetzt es die Uhrzeit und die Tage oben. „0 18 1 * *“ ist 18:00 am Ersten jedes Monats.
schedule-many = Ein Zeitplan kann höchstens { $max } Ausdrücke haben.
problem-clock = Gib eine Uhrzeit ein, etwa 19:00.
problem-clocks = Gib eine oder mehrere Uhrzeiten mit Kommas dazwischen ein, etwa 08:00, 20:30.
