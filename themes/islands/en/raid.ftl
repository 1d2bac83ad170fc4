raid-unknown = Neither you nor an ally has scouted this island.
raid-blind = There is no forecast without a survey of its ships.
raid-scan-ships = Scout its ships, { $energy } gold
raid-scan-movements = Scout its movements, { $energy } gold
raid-other-scans = Other surveys
map-outskirts = The outer waters
map-hint = The pin marks your island, and red rings those that you may attack. Under each site are the ticks until its next battle. Tap an atoll to look closer.
map-hint-galaxy = Red rings mark the islands that you may attack, with the ticks until your fastest ships would land. Tap one to plan a raid.
