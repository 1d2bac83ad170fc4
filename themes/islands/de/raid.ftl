raid-unknown = Weder du noch Verbündete haben diese Insel ausgespäht.
raid-blind = Ohne einen Spähbericht über ihre Schiffe gibt es keine Vorhersage.
raid-scan-ships = Schiffe ausspähen, { $energy } Gold
raid-scan-movements = Bewegungen ausspähen, { $energy } Gold
raid-other-scans = Andere Spähberichte
map-outskirts = Die Außengewässer
map-hint = Die Nadel zeigt deine Insel, ein roter Ring die, die du angreifen darfst. Unter jedem Ort stehen die Ticks bis zur nächsten Schlacht. Tippe auf ein Atoll, um es näher zu sehen.
map-hint-galaxy = Ein roter Ring zeigt die Inseln, die du angreifen darfst, mit den Ticks bis zur Ankunft deiner schnellsten Schiffe. Tippe auf eine, um den Angriff zu planen.
