stock-ore = Timber
stock-crystal = Iron
stock-alloy = Tar
amount-ore = { $count } timber
amount-crystal = { $count } iron
amount-alloy = { $count } tar
asteroids-ore = { $count } timber { $count ->
        [1] islet
       *[other] islets
    }
asteroids-crystal = { $count } iron { $count ->
        [1] islet
       *[other] islets
    }
asteroids-supplies = { $count } supply { $count ->
        [1] islet
       *[other] islets
    }
size = Islets
stat-ore_income = { $change } timber income
stat-crystal_income = { $change } iron income
stat-refining = { $change } tar made
stat-ore_storage = { $change } timber storage
stat-crystal_storage = { $change } iron storage
stat-alloy_storage = { $change } tar storage
stat-prospecting = { $change } exploring
stat-energy_rate = { $change } gold a tick
stat-energy_cap = { $change } gold cap
stat-shield = { $change } percent of armour from forts
stat-shield_drain = { $change } gold spent on forts
stat-jamming = { $change } patrol strength
stat-jammer_drain = { $change } gold spent on patrols
stat-sensors = { $change } lookouts
tab-prospect = Explore
tab-foundries = Kilns
tab-energy = Gold
tab-scans = Scouts
tab-galaxy = Atoll
tab-archive = Shared surveys
tab-galaxies = Atolls
tab-galaxy-board = Atoll board
about-planets = Islands
join-button = Settle an island
field-planet = Name of your island
join-ruler-hint = { field-ruler-hint } Left empty, the ruler is named after the island.
store-starved = Empty: the kilns take all of it.
source-planet = Island
source-asteroids = { $count } { $count ->
        [1] islet
       *[other] islets
    } × { $each }
flow-unused = Not made
flow-refined = Into the kilns
prospect-lead = Islets yield stock on every tick for the rest of the round. Each takes a little longer to find than the last, and progress towards the next is kept.
expeditions-lead = Send a ship beyond the charts. It may come back with stock, with a claim to an islet, or with only a story. Finds grow with your island's output.
foundries-lead = Kilns burn { $ore } timber to make 1 tar. Turn them down to save timber for building.
foundries-none = You have no kiln yet. They are set to { $percent }%.
foundries-working = At { $percent }%, they turn { $ore } timber into { $alloy } tar a tick.
foundries-starved = At { $percent }%, they want more timber than there is: they take all { $ore } and make { $alloy } tar.
foundries-blocked = They are set to { $percent }%, but the tar store has room for only { $alloy } more.
energy-lead = Gold comes in all the time, and pays for scouts. When it runs out, first the patrols and then the forts stand down, until the rest can be paid. They stay unmanned until you man them again.
energy-on = Manned
energy-off = Unmanned
energy-switch-on = Man them
energy-switch-off = Stand down
energy-shields = While they are manned, all defenders have { $strength }% more armour. They cost { $drain } gold a tick.
energy-jammers = While they are manned, they meet scouts with a patrol strength of { $strength }. They cost { $drain } gold a tick.
consumer-name = { $consumer ->
    [shields] forts
   *[jammers] patrols
}
consumer-shields = Forts
consumer-jammers = Patrols
news-founded = Your island is settled at { $at }.
news-prospected = You explored for { $turns } { $turns ->
        [1] turn
       *[other] turns
    }{ $count ->
        [0] , and are closer to the next islet.
       *[other] {" "}and found { $found }.
    }
news-foundries = The kilns are set to { $percent }%.
news-switched-on = The { consumer-name } are manned.
news-switched-off = The { consumer-name } have stood down.
news-blackout = The gold ran out, and the { consumer-name } stood down.
field-search = Island, ruler or coordinates
rankings-caption = { $tick ->
        [0] Islands are ranked at each tick
       *[other] After tick { $tick }
    }
rankings-planet = Island
rankings-none = No island has been settled yet.
rankings-no-match = No island or ruler has a word in its name that begins with “{ $search }”.
rankings-own = Find my island
tab-planet = Island
