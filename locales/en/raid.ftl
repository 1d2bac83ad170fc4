
## A raid on one page

raid-plan = Plan a raid
raid-title = Raid on { $planet }
raid-known = What you know
raid-unknown = Neither you nor an ally has scanned this planet.
raid-blind = There is no forecast without a scan of its ships.
raid-scan-ships = Scan its ships, { $energy } energy
raid-scan-movements = Scan its movements, { $energy } energy
raid-other-scans = Other scans
raid-fleet = Your fleet
raid-options = Feint, or leave later
forecast-unreadable = There is no forecast for what is typed now.
calculator-launch = Launch these ships
scan-age = Tick { $tick }, { $count ->
        [0] new
       *[other] { ticks } old
    }

## A battle at a glance

result-won = Victory
result-lost = Defeat
result-won-ahead = You would win
result-lost-ahead = You would lose
result-attackers = The attackers win
result-defenders = The defenders win
battle-strength = lose { $lost } of { $brought } in value
battle-why = Why:
battle-unopposed = No ship stood against them.
battle-no-hits = The winners hit no ship, and did not need to.
battle-counter = The counter:
battle-counter-attackers = With another { $ships }, the attackers would win.
battle-counter-defenders = With another { $ships } in this fight, the defenders would win.
battle-tables = Ships and volleys

## The map

map-world = World
map-outskirts = The outskirts
map-zoom = Zoom
map-unallied = Others
map-hint = The pin marks your planet, and red sights those that you may attack. Under each site are the ticks until its next battle. Tap a galaxy to look closer.
map-hint-galaxy = Red sights mark the planets that you may attack, with the ticks until your fastest ships would land. Tap one to plan a raid.

result-retreat = Your fleet would turn back
battle-if-fought = If it went in all the same:

raid-way-in = With another { $ships }, it would go in.
