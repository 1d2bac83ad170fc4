
## A raid on one page

raid-plan = Angriff planen
raid-title = Angriff auf { $planet }
raid-known = Was du weißt
raid-unknown = Weder du noch Verbündete haben diesen Planeten gescannt.
raid-blind = Ohne einen Scan seiner Schiffe gibt es keine Vorhersage.
raid-scan-ships = Schiffe scannen, { $energy } Energie
raid-scan-movements = Bewegungen scannen, { $energy } Energie
raid-other-scans = Andere Scans
raid-fleet = Deine Flotte
raid-options = Finte oder später starten
forecast-unreadable = Für diese Eingabe gibt es keine Vorhersage.
calculator-launch = Diese Schiffe starten
scan-age = Tick { $tick }, { $count ->
        [0] neu
       *[other] { ticks } alt
    }

## A battle at a glance

result-won = Sieg
result-lost = Niederlage
result-won-ahead = Du würdest siegen
result-lost-ahead = Du würdest verlieren
result-attackers = Die Angreifer siegen
result-defenders = Die Verteidiger siegen
battle-strength = verlieren { $lost } von { $brought } an Wert
battle-why = Warum:
battle-unopposed = Kein Schiff stellte sich ihnen entgegen.
battle-no-hits = Die Sieger trafen kein Schiff und mussten es auch nicht.
battle-counter = Das Gegenmittel:
battle-counter-attackers = Mit weiteren { $ships } würden die Angreifer siegen.
battle-counter-defenders = Mit weiteren { $ships } in diesem Kampf würden die Verteidiger siegen.
battle-tables = Schiffe und Salven

## The map

map-world = Welt
map-outskirts = Die Randzone
map-zoom = Ausschnitt
map-unallied = Andere
map-hint = Die Nadel zeigt deinen Planeten, ein rotes Visier die, die du angreifen darfst. Unter jedem Ort stehen die Ticks bis zur nächsten Schlacht. Tippe auf eine Galaxie, um sie näher zu sehen.
map-hint-galaxy = Ein rotes Visier zeigt die Planeten, die du angreifen darfst, mit den Ticks bis zur Ankunft deiner schnellsten Schiffe. Tippe auf einen, um den Angriff zu planen.

result-retreat = Deine Flotte würde umkehren
battle-if-fought = Wenn sie trotzdem angriffe:

raid-way-in = Mit weiteren { $ships } flöge er weiter.
