manual-column-flight = Voyage
manual-column-scan = Survey
manual-column-energy = Gold
manual-start-goal = You rule one island among many. Make it grow, keep what you have, and take from others what they cannot hold. The highest score at the end wins.
manual-start-ticks = Time moves in ticks. At each tick your island produces, work goes on and fleets sail, whether you are there or not.
manual-step-join = Join a round, name your island and choose a faction. Any faction will do for a first game.
manual-step-prospect = You begin with { $turns }. Spend them on exploring, from the overview: every islet that you find yields stocks at every tick.
manual-step-friends = Say hello on your atoll's board. Your neighbours are the first who can come to your help.
manual-step-ships = Once your income is growing, order ships under “{ tab-shipyard }”. Scout an island before you attack it, and its page will say how the battle would end.
manual-planet = Island and stocks
manual-planet-stocks = You pay for what you build with timber, iron, supplies and tar. Each has a store, and whatever does not fit into it is lost.
manual-planet-table = A bare island, without its islets and faction
manual-planet-asteroids = Islets add to that. According to its kind, each yields { $ore } timber, { $crystal } iron or { $supplies } supplies a tick. You start with { $start }, and can own up to { $max }.
manual-planet-foundries = Tar comes from kilns, which burn { $ore } timber for each unit. Turn them down when they leave you too little timber to build with.
manual-turns-steady = Turns pay for what you do by hand. A bare island gains { $rate } a tick, one by one as the tick goes by, and can keep { $cap }.
manual-turns-lump = Turns pay for what you do by hand. A bare island gains { $rate } all at once at each tick, and can keep { $cap }.
manual-turns-prospect = Each turn of exploring makes { $effort } progress. An islet takes { $first }, and { $extra } more for each one that you own, so your first takes about { $turns }. Progress is kept for next time.
manual-turns-expedition = An expedition costs { $turns }, and is a gamble. It has a chance of { $stocks }% to bring stocks, { $asteroids }% to bring islets and { $refund }% to give some turns back. The stocks grow with your output, and vary by up to { $luck }% either way.
manual-energy = Gold
manual-energy-flow = Gold comes in all the time. You start with { $start }. A bare island gains { $rate } a tick, and holds { $cap }.
manual-energy-uses = It pays for scouts, and for your forts and patrols while they are manned. Forts give all your defenders more armour, and patrols keep scouts out. When it runs out, the patrols stand down first and then the forts. You must man them again yourself.
manual-score-sum = Your score is the value of all that you own plus your experience from battles and your renown, divided by { $divisor }. Islands are ranked at each tick, and of equals the older leads.
manual-score-value = Towards value, a unit of timber counts { $ore }, iron { $crystal }, supplies { $supplies } and tar { $alloy }. An islet counts { $asteroid }. Structures, technologies and ships count their cost times { $built }.
manual-factions-lead = You choose a faction when you settle your island, and keep it for the round. It gives you its strengths, and decides which ships you can build.
manual-structures-lead = Each level of a structure gives its effects again. The price at the foot of a card is that of the first level. Times are those of a bare island, and shrink as your construction gets faster.
manual-technologies-lead = Nobody can take a technology from you. Where one rules out others, your choice holds for the whole round. Times are those of a bare island, and shrink as your research gets faster.
manual-fleets-flight = A fleet is as fast as its slowest hull. Its sailing time counts from the next tick. You see the landing tick before you launch, and it does not move afterwards. You can recall a fleet on its way.
manual-flight-table = Sailing times in ticks, by the slowest hull
manual-flight-galaxy = Help in your atoll
manual-flight-cluster = Attack in your sea
manual-flight-next = Attack in the next sea
manual-battle-lead = Everyone who is at the island at that tick takes part. There is no luck in it, so the calculator is exactly right if you give it the right ships.
manual-battle-spoils = Attacking troopships that can still act take an islet for every { $asteroid } damage, and mortar ships destroy a level of a structure for every { $structure }.
manual-battle-pods = Of the troopships that it takes to seize the islets, { $percent }% are used up. They count among the attack's losses.
manual-battle-repair = After a battle at your own island, { $percent }% of your destroyed ships are repaired at once, for free.
manual-battle-rebuild = A level of a structure that mortar ships or agents have destroyed is rebuilt for { $percent }% less, in stocks and in time.
manual-standing-lead = Under “{ tab-away }” you tell your ships what to do without you. They go by what you could see, so disguised ships and patrols can fool them.
manual-standing-turn-back = Turning back calls off an attack that would lose more than a share of its value, at first { $percent }%. It costs a scout at launch.
manual-standing-dodge = Dodging keeps your ships out of a defence that would lose more than the attackers, at home or at a friend's island. It is on at first.
manual-spying-probes = A scout costs gold, and brings a survey { $percent ->
    [0] at once
   *[other] after { $percent }% of a tick
}. You can have { $max } under way. A scout gets through if the target's patrol strength is no more than your lookouts plus the survey's reach. A target with more lookouts than you notices the scout.
manual-spying-table = What a scout can find out
manual-spying-sight = A news survey looks back { $ticks }. You see disguised ships only if you have at least { $margin } more lookouts than their owner. Your alliance can read your surveys, and so can anyone to whom you give the link.
manual-spying-agents = An agent costs { $turns }, and acts at once on an island that you may attack. It either steals { $percent }% of each stock or destroys a level of a structure.
manual-spying-chances = It has a chance of { $success }% to succeed, and of { $exposure }% to be found out. Each lookout that you have more than the target moves both by { $step } in your favour, and each one fewer against you. They always stay between { $min }% and { $max }%.
manual-spying-alert = After a success, no agent succeeds on that island for { $ticks }.
manual-fair-late = If you join late, you get a head start, as far as you have room for it. For every hundred ticks missed, that is { $turns }, { $asteroids } { $asteroids ->
        [1] islet
       *[other] islets
    } and these stocks: { $stocks }.
manual-fair-losses = Your losses have a limit. In { $ticks } you lose at most { $asteroids }% of your islets and { $structures }% of your structures' levels, to all enemies together. Attackers who are worth more than you get fewer islets.
manual-fair-idle = An island that has given no command for { $ticks } yields only { $percent }% of the usual loot, and no experience.
manual-friends = Atolls and alliances
manual-friends-lead = The islands of your atoll and your alliance are your friends. Friends cannot attack each other, and can defend each other. “{ tab-defence }” shows who is under attack, and who can get there in time.
manual-galaxy-size = An atoll has room for { $planets } { $planets ->
        [1] island
       *[other] islands
    }, and a sea for { $galaxies } { $galaxies ->
        [1] atoll
       *[other] atolls
    }. Each atoll elects a commander, who names it and looks after its board.
manual-galaxy-code = To start side by side, pass on the friend code from your atoll's page. Up to { $friends } islands can come together that way.
manual-galaxy-outskirts = After { $ticks } without a command, an island that is not on vacation is moved to the outer waters, to free its place. You can move back when you return.
manual-alliance-tools = Members share their surveys, book targets so as not to get in each other's way, and pay into a fund. Nobody can rob the fund, but it adds to nobody's score.
manual-alliance-wars = A war begins { $notice } after it is declared, and lasts { $ticks }. Both sides earn { $percent }% of the usual experience from each other, and the side that did not declare it may strike back at islands of any size. An alliance can have declared { $max } at a time.
manual-market-prices = The reference prices are { $ore } for timber, { $crystal } for iron, { $supplies } for supplies and { $alloy } for tar. If no player will trade, the house does: it buys at { $band }% below them, and sells at { $band }% above.
manual-aid = You can give stocks to a friend, and they arrive at once. In { $ticks }, an island can be given at most { $percent }% of its value. Payouts from the fund count towards that, and so does what a trade gains over the reference prices.
manual-end-tick = The last tick of this round is tick { $tick }. The island with the highest score then wins.
manual-end-some-tick = Every round has a last tick, which is known from the start. The island with the highest score then wins.
manual-wonder-host = Whoever orders the first stage is the host, and gives up most of fair play. Anyone but an ally may attack the host, whatever their size and at any hour. Each battle can take { $percent }% of its islets and any number of levels. It can neither go on vacation nor leave the alliance.
