## The page

tab-manual = Manual
manual-title = Manual
manual-preface-round = This is the manual of the round “{ $round }”. Every number in it comes from that round's ruleset, “{ $rules }”.
manual-preface-stock = Every number in this manual comes from the ruleset “{ $rules }”. Each round has a manual with its own numbers.
manual-others = Manuals of other rounds
manual-contents = Contents
manual-back = Back to the contents
manual-column-stock = Stock
manual-column-start = Start
manual-column-output = A tick
manual-column-store = Store
manual-column-flight = Flight
manual-column-scan = Scan
manual-column-energy = Energy
manual-column-reach = Reach

## In ten minutes

manual-start = In ten minutes
manual-start-goal = You rule one planet among many. Make it grow, keep what you have, and take from others what they cannot hold. The highest score at the end wins.
manual-start-ticks = Time moves in ticks. At each tick your planet produces, work goes on and fleets fly, whether you are there or not.
manual-step-join = Join a round, name your planet and choose a faction. Any faction will do for a first game.
manual-step-prospect = You begin with { $turns }. Spend them on prospecting, from the overview: every asteroid that you find yields stocks at every tick.
manual-step-build = Under “{ tab-construction }” and “{ tab-research }”, order things that raise your income. Each queue holds { $length }, and you may order what you cannot pay for yet.
manual-step-friends = Say hello on your galaxy's board. Your neighbours are the first who can come to your help.
manual-step-ships = Once your income is growing, order ships under “{ tab-shipyard }”. Scan a planet before you attack it, and its page will say how the battle would end.
manual-step-return = Come back before your stores are full or you have { $cap }. Spend them, and fill the queues again.
manual-start-safe = There is no hurry: as a newcomer you are safe from attack for up to { $ticks }.
manual-start-practice = To try things out, start a practice round. There, the ticks come when you ask for them.

## Planet and stocks

manual-planet = Planet and stocks
manual-planet-stocks = You pay for what you build with ore, crystal, supplies and alloy. Each has a store, and whatever does not fit into it is lost.
manual-planet-table = A bare planet, without its asteroids and faction
manual-planet-asteroids = Asteroids add to that. According to its kind, each yields { $ore } ore, { $crystal } crystal or { $supplies } supplies a tick. You start with { $start }, and can own up to { $max }.
manual-planet-foundries = Alloy comes from foundries, which use { $ore } ore for each unit. Turn them down when they leave you too little ore to build with.
manual-planet-figures = Your faction, structures and technologies improve these figures. Fixed amounts are added first, and then all percentages are applied together. “{ tab-stores }” shows how your income adds up.

## Turns

manual-turns = Turns
manual-turns-steady = Turns pay for what you do by hand. A bare planet gains { $rate } a tick, one by one as the tick goes by, and can keep { $cap }.
manual-turns-lump = Turns pay for what you do by hand. A bare planet gains { $rate } all at once at each tick, and can keep { $cap }.
manual-turns-prospect = Each turn of prospecting makes { $effort } progress. An asteroid takes { $first }, and { $extra } more for each one that you own, so your first takes about { $turns }. Progress is kept for next time.
manual-turns-overtime = Each turn of overtime brings { $percent }% of a tick's income of one stock, at once. It helps when you are just short of a price.
manual-turns-expedition = An expedition costs { $turns }, and is a gamble. It has a chance of { $stocks }% to bring stocks, { $asteroids }% to bring asteroids and { $refund }% to give some turns back. The stocks grow with your output, and vary by up to { $luck }% either way.

## Energy

manual-energy = Energy
manual-energy-flow = Energy flows in all the time. You start with { $start }. A bare planet gains { $rate } a tick, and holds { $cap }.
manual-energy-uses = It pays for probes, and powers your shields and jammers while they are on. Shields give all your defenders more armour, and jammers keep probes out. When it runs out, the jammers switch off first and then the shields. You must switch them on again yourself.

## Queues and score

manual-queues = Queues and score
manual-queues-orders = Construction, research and the shipyard work side by side, each through a queue with room for { $length }. An order is paid when it starts, and waits until you can afford it. Construction is paid first, then research, then ships.
manual-queues-cancel = You can order something as soon as what it requires is queued. Cancelling gives back { $percent }% of what was paid, as far as your stores have room.
manual-score-sum = Your score is the value of all that you own plus your experience from battles and your renown, divided by { $divisor }. Planets are ranked at each tick, and of equals the older leads.
manual-score-value = Towards value, a unit of ore counts { $ore }, crystal { $crystal }, supplies { $supplies } and alloy { $alloy }. An asteroid counts { $asteroid }. Structures, technologies and ships count their cost times { $built }.

## Catalogues

manual-factions = Factions
manual-factions-lead = You choose a faction when you found your planet, and keep it for the round. It gives you its strengths, and decides which ships you can build.
manual-structures = Structures
manual-structures-lead = Each level of a structure gives its effects again. The price at the foot of a card is that of the first level. Times are those of a bare planet, and shrink as your construction gets faster.
manual-technologies = Technologies
manual-technologies-lead = Nobody can take a technology from you. Where one rules out others, your choice holds for the whole round. Times are those of a bare planet, and shrink as your research gets faster.
manual-ships = Ships
manual-ships-lead = You build only your own faction's ships, up to { $max } of a kind. Prices are for one ship. A batch of any size takes the same time, and is paid whole when it starts.
manual-ships-counters = A faction's best answer to a kind of ship is found by battles between equal values of two kinds. A disabled ship counts half as much as a destroyed one, and a captured ship twice as much. Mixed fleets can fare otherwise, so try them in the calculator.
manual-twists-lead = A round can have up to two twists, which change a few rules. The admin chooses them, or the round draws them. A round's own manual gives its numbers with its twists applied.
manual-twists-none = These rules have no twists.
manual-ships-upkeep = Ships eat supplies at every tick, at home and away. When there are too few, ships desert until the rest can be fed. The overview warns you ahead.
manual-card-levels = { $count } levels
manual-card-growth = Each level costs { $percent }% more than the one before. Level { $level } costs { $cost }, and takes { $ticks }.
manual-card-requires = Requires { $items }.
manual-card-rivals = Rules out { $items }.
manual-card-ships = Ships: { $items }.
manual-card-upkeep = Supplies a tick

## Fleets and battles

manual-fleets = Fleets and battles
manual-fleets-launch = Ships travel in fleets, of which you can have { $slots } at a time. A launch costs { $turns }.
manual-fleets-schedule = You need not be there for it: a launch can be set up to { $ticks } ahead.
manual-fleets-missions = An attack fights once at its target, and comes home. A feint looks the same, but turns round without a fight. A fleet sent to defend guards a friend for { $ticks }.
manual-fleets-retreat = Retreat has a price. Once a tick has passed, an attack loses { $percent }% of each kind of ship if you recall it or it turns back by order. So it never turns back from a battle that costs less. Feints and help pay nothing.
manual-fleets-flight = A fleet is as fast as its slowest hull. Its flight time counts from the next tick. You see the landing tick before you launch, and it does not move afterwards. You can recall a fleet on its way.
manual-flight-table = Flight times in ticks, by the slowest hull
manual-flight-galaxy = Help in your galaxy
manual-flight-ally = Help for an ally elsewhere
manual-flight-cluster = Attack in your cluster
manual-flight-next = Attack on the next cluster
manual-flight-far = The farthest attack
manual-battle = How a battle goes
manual-battle-lead = Everyone who is at the planet at that tick takes part. There is no luck in it, so the calculator is exactly right if you give it the right ships.
manual-battle-order = The ships with the lowest initiative fire first. Those with the same fire together.
manual-battle-hits = Each kind aims at the first hull on its list. It hits one ship for each full armour's worth of damage.
manual-battle-next = If no ship of that hull is left, { $percent }% of the remaining damage goes on to the next hull on the list.
manual-battle-spoils = Attacking pods that can still act take an asteroid for every { $asteroid } damage, and bombers destroy a level of a structure for every { $structure }.
manual-battle-pods = Of the pods that it takes to carry asteroids off, { $percent }% are used up. They count among the attack's losses.
manual-battle-repair = After a battle at your own planet, { $percent }% of your destroyed ships are repaired at once, for free.
manual-battle-rebuild = A level of a structure that bombers or agents have destroyed is rebuilt for { $percent }% less, in stocks and in time.
manual-battle-salvage = The defenders salvage { $percent }% of the cost of all wrecks.
manual-battle-experience = You earn { $percent }% of the enemy value that you destroy or capture as experience, and never lose it. Against a much smaller opponent that falls to { $min }% of the usual, and against a much larger one it rises to { $max }%. One opponent gives at most { $cap }% of its value in { $ticks }.
manual-standing = Standing orders
manual-standing-lead = Under “{ tab-away }” you tell your ships what to do without you. They go by what you could see, so cloaked ships and jammers can fool them.
manual-standing-turn-back = Turning back calls off an attack that would lose more than a share of its value, at first { $percent }%. It costs a probe at launch.
manual-standing-dodge = Dodging keeps your ships out of a defence that would lose more than the attackers, at home or at a friend's planet. It is on at first.
manual-standing-help = A fleet held in reserve leaves by itself for a friend who would lose, unless you are under attack too.

## Spying

manual-spying = Spying
manual-spying-probes = A probe costs energy, and brings a scan { $percent ->
    [0] at once
   *[other] after { $percent }% of a tick
}. You can have { $max } under way. It gets through if the target's jamming is no more than your sensors plus the scan's reach. A target with better sensors than yours notices it.
manual-spying-table = What a probe can find out
manual-spying-sight = A news scan looks back { $ticks }. You see cloaked ships only if your sensors are at least { $margin } above their owner's. Your alliance can read your scans, and so can anyone to whom you give the link.
manual-spying-agents = An agent costs { $turns }, and acts at once on a planet that you may attack. It either steals { $percent }% of each stock or destroys a level of a structure.
manual-spying-chances = It has a chance of { $success }% to succeed, and of { $exposure }% to be found out. Each sensor that you have more than the target moves both by { $step } in your favour, and each one fewer against you. They always stay between { $min }% and { $max }%.
manual-spying-alert = After a success, no agent succeeds on that planet for { $ticks }.

## Fair play

manual-fair = Fair play
manual-fair-protection = As a newcomer you are protected for { $ticks }. Nobody can attack you or spy on you, and you can neither spy nor help others. Launching an attack ends your protection.
manual-fair-protection-turns = As a newcomer you are protected until you have spent { $turns }, and at most for { $ticks }. Nobody can attack you or spy on you, and you can neither spy nor help others. Launching an attack ends your protection.
manual-fair-late = If you join late, you get a head start, as far as you have room for it. For every hundred ticks missed, that is { $turns }, { $asteroids } { $asteroids ->
        [1] asteroid
       *[other] asteroids
    } and these stocks: { $stocks }.
manual-fair-targets = The large cannot prey on the small. A target must have at least { $value }% of your value or { $score }% of your score, and be neither a friend nor at peace with you.
manual-fair-losses = Your losses have a limit. In { $ticks } you lose at most { $asteroids }% of your asteroids and { $structures }% of your structures' levels, to all enemies together. Attackers who are worth more than you get fewer asteroids.
manual-fair-warning = You see every attack coming for at least { $ticks }.
manual-fair-quiet = You can sleep. Your quiet hours last { $hours } { $hours ->
        [1] hour
       *[other] hours
    } a day, from { $start } in the round's time zone until you choose otherwise. An attack that would land in them, or up to { $after } after them, lands later. A change takes { $change }.
manual-fair-idle = A planet that has given no command for { $ticks } yields only { $percent }% of the usual loot, and no experience.
manual-fair-bots = Bots yield { $loot }% of the usual loot, and { $experience }% of the usual experience.
manual-fair-vacation = For a longer break, go on vacation. It lasts at least { $ticks }. Nobody can attack you then, but nothing grows and your orders wait. Your request binds at the first tick at which your fleets are home: from then on you give no commands, and only attacks that are under way still land.
manual-fair-vacation-closed = Nobody is on vacation in the last { $percent }% of the round.

## Galaxies and alliances

manual-friends = Galaxies and alliances
manual-friends-lead = The planets of your galaxy and your alliance are your friends. Friends cannot attack each other, and can defend each other. “{ tab-defence }” shows who is under attack, and who can get there in time.
manual-galaxy-size = A galaxy has room for { $planets } { $planets ->
        [1] planet
       *[other] planets
    }, and a cluster for { $galaxies } { $galaxies ->
        [1] galaxy
       *[other] galaxies
    }. Each galaxy elects a commander, who names it and looks after its board.
manual-galaxy-code = To start side by side, pass on the friend code from your galaxy's page. Up to { $friends } planets can come together that way.
manual-galaxy-outskirts = After { $ticks } without a command, a planet that is not on vacation is moved to the outskirts, to free its place. You can move back when you return.
manual-alliance-size = Anyone can found an alliance, or apply to one. It has room for { $members }, and its score is that of its best { $counted }. Officers admit and expel members. The leader gives out the roles, and deals with other alliances.
manual-alliance-tools = Members share their scans, book targets so as not to get in each other's way, and pay into a fund. Nobody can rob the fund, but it adds to nobody's score.
manual-alliance-pacts = A pact that both alliances have offered keeps their fleets and agents off each other. An alliance can have { $max } at a time.
manual-alliance-wars = A war begins { $notice } after it is declared, and lasts { $ticks }. Both sides earn { $percent }% of the usual experience from each other, and the side that did not declare it may strike back at planets of any size. An alliance can have declared { $max } at a time.
manual-alliance-rejoin = After leaving an alliance, you wait { $ticks } before you can join or found another.
manual-alliance-parting = When friends or partners part, they keep the peace for another { $ticks }.

## Market and aid

manual-trade = Market and aid
manual-market-orders = On the market you swap one stock for another. For each pair you can have one order, with an amount and a limit on the price. At each tick a pair is traded at one price for all, so being quick gains nothing. An order lapses after { $ticks }, and cancelling is free. What it holds can still be stolen.
manual-market-prices = The reference prices are { $ore } for ore, { $crystal } for crystal, { $supplies } for supplies and { $alloy } for alloy. If no player will trade, the house does: it buys at { $band }% below them, and sells at { $band }% above.
manual-market-fee = Each side pays a fee of { $percent }% of what it receives.
manual-aid = You can give stocks to a friend, and they arrive at once. In { $ticks }, a planet can be given at most { $percent }% of its value. Payouts from the fund count towards that, and so does what a trade gains over the reference prices.

## The wonder and the end

manual-end = The end
manual-end-tick = The last tick of this round is tick { $tick }. The planet with the highest score then wins.
manual-end-some-tick = Every round has a last tick, which is known from the start. The planet with the highest score then wins.
manual-end-results = The results and awards go into the hall of fame. In the next round, everyone starts afresh.
manual-wonder = The wonder and the end
manual-wonder-wins = An alliance can end the round early: it wins at once when its finished wonder has stood for { $ticks }.
manual-wonder-stages = Building can begin when { $percent }% of the round has passed, in an alliance of at least { $members }. The wonder has { $stages } { $stages ->
        [1] stage
       *[other] stages
    }, which officers order one at a time. Each takes { $ticks }, and costs the fund { $cost }.
manual-wonder-host = Whoever orders the first stage is the host, and gives up most of fair play. Anyone but an ally may attack the host, whatever their size and at any hour. Each battle can take { $percent }% of its asteroids and any number of levels. It can neither go on vacation nor leave the alliance.
manual-wonder-bombs = Bombs fall on the wonder first, and every { $damage } damage destroys a stage. Once that is rebuilt, the countdown starts again.
