## Things

stock-ore = Ore
stock-crystal = Crystal
stock-supplies = Supplies
stock-alloy = Alloy
amount-ore = { $count } ore
amount-crystal = { $count } crystal
amount-supplies = { $count } supplies
amount-alloy = { $count } alloy
asteroids-ore = { $count } ore { $count ->
        [1] asteroid
       *[other] asteroids
    }
asteroids-crystal = { $count } crystal { $count ->
        [1] asteroid
       *[other] asteroids
    }
asteroids-supplies = { $count } supply { $count ->
        [1] asteroid
       *[other] asteroids
    }
turns-title = Turns
turns = { $count } { $count ->
        [1] turn
       *[other] turns
    }
score = Score
size = Asteroids
rankings-size = Size
rank = Rank
rank-none = New
bot = Bot
item-level = { $item } { $level }
item-count = { $level } { $item }
level-of = Level { $level } of { $levels }

stat-ore_income = { $change } ore income
stat-crystal_income = { $change } crystal income
stat-supplies_income = { $change } supplies income
stat-refining = { $change } alloy refined
stat-ore_storage = { $change } ore storage
stat-crystal_storage = { $change } crystal storage
stat-supplies_storage = { $change } supplies storage
stat-alloy_storage = { $change } alloy storage
stat-turn_rate = { $change } turns a tick
stat-turn_cap = { $change } turn cap
stat-construction_speed = { $change } construction speed
stat-research_speed = { $change } research speed
stat-prospecting = { $change } prospecting
stat-overtime = { $change } overtime yield
stat-expeditions = { $change } expedition finds
stat-shipyard_speed = { $change } shipyard speed
stat-energy_rate = { $change } energy a tick
stat-energy_cap = { $change } energy cap
stat-shield = { $change } percent of armour from shields
stat-shield_drain = { $change } energy used by shields
stat-jamming = { $change } jamming
stat-jammer_drain = { $change } energy used by jammers
stat-sensors = { $change } sensors

## The menu

tab-about = About this round
tab-join = Join
tab-overview = Overview
tab-prospect = Prospect
tab-overtime = Overtime
tab-expeditions = Expeditions
tab-construction = Construction
tab-research = Research
tab-foundries = Foundries
tab-news = News
tab-rankings = Rankings
tab-build = Build
tab-war = War
tab-shipyard = Shipyard
tab-energy = Energy
tab-fleets = Fleets
tab-targets = Targets
tab-scans = Scans
tab-covert = Agents
tab-calculator = Calculator
tab-away = While away
tab-map = Map
tab-market = Market
tab-aid = Aid
tab-friends = Friends
tab-defence = Defence
tab-galaxy = Galaxy
tab-alliance = Alliance
tab-bookings = Bookings
tab-archive = Shared scans
tab-fund = Fund
tab-diplomacy = Diplomacy
tab-wonder = Wonder
tab-galaxies = Galaxies
tab-alliances = Alliances
tab-chronicle = Chronicle
tab-forum = Forum
tab-galaxy-board = Galaxy board
tab-alliance-board = Alliance board
tab-results = Results
tab-changes = Changes to the rules

## Joining

about-pace = Pace
about-length = Length
about-planets = Planets
about-seed-hash = Seed hash
about-seed = Seed
about-seed-hint = All luck in a round comes from one seed, fixed before the start and shown at the end. Its SHA-256 hash proves that it was not changed.
join-button = Found a planet
field-planet = Name of your planet
field-ruler = Name of its ruler
field-ruler-hint = Other players see these two names. They learn your account's name when the round ends.
join-ruler-hint = { field-ruler-hint } Left empty, the ruler is named after the planet.
field-faction = Faction

## The overview

overview-ruler = Ruled by { $ruler } of the { $faction }
overview-protected = As a newcomer you are protected until { $when }.
overview-protected-to-the-end = As a newcomer you are protected until the round ends.
overview-protected-turns = As a newcomer you are protected for { $turns } more turns, and at most until { $when }.
per-tick = { $change } a tick
of-cap = of { $cap }
store-full = Full. Spend some, or build more storage.
store-fills = Full at { $when }.
store-empties = Empty at { $when }.
store-starved = Empty: the foundries take all of it.
store-desertion = Supplies run out at { $when }, and ships will desert. Make more supplies, or order fewer ships.
store-steady = Does not fill or empty in this round.
store-on-vacation = Stands still during your vacation.
source-planet = Planet
source-asteroids = { $count } { $count ->
        [1] asteroid
       *[other] asteroids
    } × { $each }
flow-output = Output
flow-unused = Not refined
flow-on-vacation = Not made on vacation
flow-refined = Into the foundries
flow-upkeep = Eaten by ships
flow-lost = No room in the store
flow-net = Next tick
turns-full = Full. Spend some, or new ones are lost.
turns-still = No turns come in at the moment.
turns-next = Next turn in { $wait }. Full by { $when }.
turns-next-only = Next turn in { $wait }.

## Spending turns

field-turns = Turns to spend
prospect-lead = Asteroids yield stock on every tick for the rest of the round. Each takes a little longer to find than the last, and progress towards the next is kept.
prospect-next = The next one takes { turns }.
prospect-all = Your { $turns } { $turns ->
        [1] turn
       *[other] turns
    } would find { $count }.
field-asteroid-kind = Look for
prospect-any = A bit of everything
prospect-any-detail = Always the kind that you have fewest of
prospect-kind-detail = You have { $count }. Each yields { $each } a tick.

overtime-lead = Each turn of overtime brings { $percent }% of a tick's income of one stock, at once. Use it when an order is just out of reach, or late in the round.
field-overtime-kind = Work on
overtime-detail = { $gain } for each turn. The store has room for { $useful } { $useful ->
        [1] turn's
       *[other] turns'
    } worth.
overtime-button = Work overtime

expeditions-lead = Send a ship beyond the charts. It may come back with stock, with an asteroid, or with only a story. Finds grow with your planet's output.
expeditions-button = Mount an expedition for { turns }
expeditions-log = Logbook

## Foundries

foundries-lead = Foundries turn { $ore } ore into 1 alloy. Turn them down to save ore for building.
foundries-none = You have no foundry yet. They are set to { $percent }%.
foundries-idle = They are set to { $percent }%, and stand idle.
foundries-working = At { $percent }%, they turn { $ore } ore into { $alloy } alloy a tick.
foundries-starved = At { $percent }%, they want more ore than there is: they take all { $ore } and make { $alloy } alloy.
foundries-blocked = They are set to { $percent }%, but the alloy store has room for only { $alloy } more.
field-percent = Run them at (%)
foundries-button = Set

## Energy

energy-lead = Energy comes in all the time, and pays for probes. When it runs out, first the jammers and then the shields switch off, until the rest can be powered. They stay off until you switch them on.
energy-runs-out = Runs out { $when }.
energy-fills = Full { $when }.
energy-steady = Steady.
energy-in = in { $wait }
energy-by = by tick { $tick }
energy-on = On
energy-off = Off
energy-switch-on = Switch on
energy-switch-off = Switch off
energy-shields = While they are on, all defenders have { $strength }% more armour. They use { $drain } energy a tick.
energy-jammers = While they are on, they meet probes with a jamming of { $strength }. They use { $drain } energy a tick.
consumer-name = { $consumer ->
    [shields] shields
   *[jammers] jammers
}
consumer-shields = Shields
consumer-jammers = Jammers

## Construction and research

queue-title = Queue: { $count } of { $length }
queue-lead = Orders run one after another, also while you are away. You can order what you cannot afford yet: each is paid when it starts. Cancelling gives back { $percent }% of what was paid, as far as your stores have room. The ticks shown hold as long as no raid, trade or other order changes your stocks.
queue-empty = Nothing is queued.
order-working = Under way. Done at { $when }.
order-waiting = Starts at { $when }. Done at tick { $done }.
order-stalled = Does not start in this round at your present income.
order-held-up = Waits behind an order that does not start.
order-unfinished = Starts too late to be finished in this round.
order-on-vacation = Nothing starts while you are on vacation.
order-paused = Paused for your vacation, with { $count } { $count ->
        [1] tick
       *[other] ticks
    } of work left.
order-cost = Costs { $cost }.
order-refund = Cancelling gives back { $refund }.
order-refund-cut = Cancelling gives back only { $refund }, because your stores have no room for more.
order-cancel = Cancel
order-cancel-item = Cancel { $item }
shelf-open = Available
shelf-later = Not yet
shelf-done = Finished or ordered
shelf-closed = Given up for another choice
offer-button = Order { $item }
offer-short = (short)
offer-rivals = A choice: this rules out { $items }.

## News

news-none = Nothing has happened yet.
news-older = Older
news-newest = Newest
news-founded = Your planet is founded at { $at }.
news-prospected = You prospected for { $turns } { $turns ->
        [1] turn
       *[other] turns
    }{ $count ->
        [0] , and are closer to the next asteroid.
       *[other] {" "}and found { $found }.
    }
news-overtime = { $turns } { $turns ->
        [1] turn
       *[other] turns
    } of overtime brought { $gained }.
news-expedition = { $story } The expedition brought back { $haul }.
news-expedition-full = { news-expedition } There was no room for { $left }.
news-foundries = The foundries are set to { $percent }%.
news-queued = You ordered { $item }.
news-started = Work on { $item } has started, for { $paid }. It will be done at tick { $tick }.
news-completed = Finished: { $item }.
news-cancelled = The order for { $item } is cancelled. You got back { $refund }.
news-deserted = There were no supplies left, and { $ships } deserted.
news-switched-on = The { consumer-name } are on.
news-switched-off = The { consumer-name } are off.
news-blackout = The energy ran out, and the { consumer-name } switched off.
news-rules-changed = The admin has changed the rules.
news-set-aside = Your order for { $item } could not be carried out, and the admin has been told. You got back { $refund }.

## Rankings

field-search = Planet, ruler or coordinates
rankings-search = Search
rankings-caption = { $tick ->
        [0] Planets are ranked at each tick
       *[other] After tick { $tick }
    }
rankings-planet = Planet
rankings-erased = A deleted account
rankings-none = No planet has been founded yet.
rankings-no-match = No planet or ruler has a word in its name that begins with “{ $search }”.
rankings-cut = Too many names begin like that to list them all. Type more of the name.
rankings-own = Find my planet

## The end, and changes on the way

results-read = The round has ended. See the results.
results-own = You finished in place { $rank } of { $planets }, with a score of { $score }.
results-all = All final standings
changes-read = See what is different
changes-none = The rules of this round have not changed.
changes-rule = Rule
changes-old = Before
changes-absent = not set
changes-new = Now

tab-planet = Planet
tab-stores = Stores
join-without-friend = You can still join on your own.
