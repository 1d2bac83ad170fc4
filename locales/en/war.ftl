## Ships

ship = Ship
ships-none = no ships
ships-all = All ships, in the order in which they fire
ship-initiative = Initiative
ship-initiative-short = Init.
ship-armour = Armour
ship-damage = Damage
ship-aim = Fires at
ship-fires-at = fires at { $aim }
ship-cost = Cost
hull-light = light
hull-medium = medium
hull-heavy = heavy
aim-asteroids = asteroids
aim-structures = structures
class-gun = { $hull } gun
class-disabler = { $hull } disabler
class-cloaked = { $hull } cloaked gun
class-capturer = { $hull } capturer
class-pod = { $hull } mining pod
class-bomber = { $hull } bomber
role-ground = It stands on your planet: it joins no fleet, cannot dodge, and cannot be captured.
class-ground = { $hull } ground defence
ship-best-against = Its faction's best answer to { $items }.
faction-raid_salvage_percent = Its attacks bring home { $percent }% of what the wrecks of both sides have cost. Other attackers get no salvage.
faction-study_percent = It learns from the ships that it disables: { $percent }% of their value counts towards its experience, as if it were destroyed.
faction-shorter_return_percent = The way home takes its fleets { $percent }% less time.
role-gun = Destroys the ships that it hits.
role-disabler = Fires early. The ships that it hits survive, but do not fire in that battle.
role-cloaked = Destroys the ships that it hits. Only much better sensors than yours see it.
role-capturer = Fires late. The ships that it hits become yours.
role-pod = Takes asteroids, if it survives the fighting. Without pods, an attack takes none.
role-bomber = Destroys structures, if it survives the fighting.

field-count = How many
shipyard-owned = You have { $count }. Upkeep: { $upkeep } each.

## Warnings on every page

alarm-own = { $count ->
    [1] An attack is on its way to you. It lands at { $when }.
   *[other] { $count } attacks are on their way to you. The first lands at { $when }.
}
alarm-friends = { $count ->
    [1] A friend is under attack.
   *[other] { $count } friends are under attack.
}
alarm-vacation = You are on vacation. Nothing grows, and nobody can attack you.
alarm-vacation-asked = You have asked for a vacation. The forecasts on these pages hold only until it begins.
alarm-vacation-leaving = Your vacation begins once the attacks that are under way have landed. No new one can leave, and you can give no command.

## Fleets

yours = Yours
mission-attack = Attack
mission-attack-about = Fights at the target, and comes home.
mission-feint = Feint
mission-feint-about = Looks like an attack, and turns round just before it lands.
mission-defend = Defend
mission-defend-about = Guards a galaxy-mate or an ally for { $ticks } { $ticks ->
        [1] tick
       *[other] ticks
    } from its landing.
mission-reserve = Hold in reserve
mission-reserve-about = A reserve waits at home, and leaves by itself at the last tick that gets it to a galaxy-mate or an ally who would lose. It stays if you are under attack yourself.
mission-verb = { $mission ->
    [defend] to defend
    [feint] on a feint at
    [site] to fight for
   *[attack] to attack
}

fleets-title = Your fleets: { $count } of { $slots }
fleets-at-home = At home
fleet-reserve = Fleet { $slot } waits in reserve.
fleet-scheduled = Fleet { $slot } leaves { mission-verb } { $to } at { $when }, and lands at tick { $lands }.
fleet-outbound = Fleet { $slot } is on its way { mission-verb } { $to }. It lands at { $when }.
fleet-guarding = Fleet { $slot } guards { $to } until { $when }.
fleet-returning = Fleet { $slot } is coming back from { $to }. It is home at { $when }.
fleet-disband = Disband
fleet-call-off = Call off
fleet-retreat-price = A recall now would cost { $ships }.
fleet-recall = Recall

sighting-attack = An attack from { $from } lands at { $to } at tick { $tick }.
sighting-help = Help from { $from } lands at { $to } at tick { $tick }.
sighting-guard = A fleet from { $from } guards { $to } until tick { $tick }.
sighting-home = A fleet of { $from } is back from { $to } at tick { $tick }.
watch-own = Coming to you
watch-friend = Coming to { $name }
watch-in-sight = In sight: { $ships }.
watch-falls = As things stand, the attack wins at { $when }.
watch-holds = As things stand, the defence holds at { $when }.
watch-dodging = These defenders would then dodge, by standing order: { $ships }.
watch-doubt = The forecast counts the ships that are finished or back in time, help that has been sent, and the losses to earlier attacks. It cannot know of cloaked attackers, of a friend's reserve that has yet to leave, or whether an attack is a feint or will turn back.

launch-title = Launch a fleet
field-target = Target
field-target-hint = Coordinates, such as 1:2:3.
field-mission = Mission
field-launch-tick = Leave at tick
launch-ahead = Leave it empty to launch now. At most { $ticks } ticks ahead.
launch-at-home = of { $count }, { $class }
launch-no-ships = You have no ships at home.
launch-cost = A launch takes { turns }.
launch-turn-back = An attack turns back if it would lose more than { $percent }%, and pays { $energy } energy for the probe that judges that.
launch-retreat = Once a tick has passed, an attack that is recalled or turns back loses { $percent }% of its ships.
launch-ends-protection = An attack or a feint ends your protection as a newcomer.
launch-button = Launch
launch-lands = This fleet would land at { $when }.
launch-guards = This fleet would land at { $when }, and leave again after tick { $until }. The defence board times help to land with an attack.
launch-hull-lands = With { $hull } hulls: lands at { $when }.

## Targets and the map

targets-lead = These are the planets that you may attack now: no friends or partners, neither protected nor on vacation, and with a value of { $value } or a score of { $score }. The landing tick depends on your slowest ship.
targets-none = There is no such planet here at the moment.
targets-lands = Lands
targets-scan = Scan
targets-larger = Larger planets
targets-smaller = Smaller planets
field-galaxy = Galaxy, such as 1:2
map-cluster = Cluster { $cluster }
map-galaxy = Galaxy { $cluster }:{ $galaxy }
map-go = Show
map-home = My galaxy
map-empty = Nobody lives here.

## Battles

side-attackers = Attackers
side-defenders = Defenders
battle-title = Battle at { $at }, tick { $tick }
battle-attack-wins = The attack wins{ $asteroids ->
    [0] {""}
    [1] {" "}and takes 1 asteroid
   *[other] {" "}and takes { $asteroids } asteroids
}.{ $structures ->
    [0] {""}
    [1] {" "}It destroys 1 level of a structure.
   *[other] {" "}It destroys { $structures } levels of structures.
}
battle-defence-holds = The defence holds.
battle-nobody = No ships.
battle-came = Came
battle-lost = Lost
battle-left = Left
battle-shield = Shields give them { $percent }% more armour.
battle-salvage = Salvage from the wrecks: { $stocks }.
battle-volleys = Volley by volley
battle-order = Lower initiative fires first, so what it hits never fires. Ships of equal initiative fire together.
battle-how = { battle-order } A ship is hit once the damage aimed at it reaches its armour. Damage goes to the first class of hull that a ship fires at. If none of those is left, { $percent }% of the rest goes on to the next. An asteroid takes { $asteroid } damage from pods, and a level of a structure { $structure } from bombers.
battle-dodged = The planet's own ships kept out of a fight that they would have lost, by standing order.
battle-parties = Who was there
battle-host = The planet { $home }
battle-fleet-of = A fleet of { $home }
battle-party = Came with { $ships }. Lost { $lost }. Gained { $gains }.
battle-party-rearguard = Dodged by standing order. These stayed behind.
battle-party-dodged = Kept out of the fight, by standing order.
battle-experience = { $count } experience
battle-razed = Each of these lost a level: { $items }.
volley-initiative = Initiative { $initiative }
volley-miss = { $ships } fired and hit nothing.
volley-gun = { $ships } destroyed { $hits }.
volley-disabler = { $ships } disabled { $hits }.
volley-capturer = { $ships } captured { $hits }.
volley-pod = { $ships } took { $count } { $count ->
    [1] asteroid
   *[other] asteroids
}.
volley-bomber = { $ships } destroyed { $count } { $count ->
    [1] level
   *[other] levels
} of structures.

calculator-lead = Battles have no luck in them, so this gives the very result that a tick would. Enter at least one attacking ship.
calculator-open = Open in the calculator
calculator-button = Fight
calculator-clear = Clear
calculator-stakes = Empty means no limit. A link from a scan fills in what fair play allows you. An attack takes at most { $asteroids }% of the asteroids, less from a planet that is smaller than its attackers, and { $structures }% of the levels of all structures.
field-calculator-dodge = If the defenders would lose more than the attackers
calculator-dodge-on = They dodge, as every planet does at first
calculator-dodge-off = They fight
calculator-if-fought = The defenders dodge this battle. If their order is to fight instead, the attackers lose { $lost }. Asteroids taken then: { $asteroids }. Levels destroyed: { $structures }.
calculator-if-dodged = Defenders who have the order to dodge would keep out of this battle. Asteroids taken then: { $asteroids }. Levels destroyed: { $structures }.
calculator-turns-back = Your standing order would turn this attack back: a fight in which no defender dodges would cost { $percent }% of its value, and your limit is { $max }%.
calculator-source-scan = This goes by a scan. It cannot know of cloaked ships, whether the planet is idle and so yields less, or what happens until you land: new ships, help, shields, other attackers, and the growth of both planets.
calculator-source-own = { watch-doubt }
calculator-source-friend = This has only the fleets in sight. Your friend's own ships, shields and limits on losses are not in it, so ask for them.
field-shield = Shields (% more armour)
field-stake-asteroids = Most asteroids to take
field-stake-structures = Most levels to destroy

## Scans and agents

scans-lead = A probe lands within moments, and sends back a snapshot. Your sensors are at { $sensors }. A target with better ones notices the probe.
scans-button = Send a probe
scans-refresh = Look again
scans-none = You have no scans yet.
field-scan-kind = Look at
scan-economy = Economy
scan-economy-about = Stocks, output and asteroids
scan-structures = Structures
scan-structures-about = Structures and technologies
scan-ships = Ships
scan-ships-about = The ships at home, the shields, and how much you may take
scan-movements = Movements
scan-movements-about = Fleets from it and to it
scan-news = News
scan-news-about = Its latest battles
scan-terms = { $energy } energy. Gets past a jamming of { $jamming }.
scan-title = { $kind } scan of { $at }
scan-share = Link to share
scan-needs-ships = Scan its ships in the same tick, to open this in the calculator
scan-shared-title = Scan
scan-shared-hint = Until the round ends, anyone who has the address of this page can read this scan.
probe-lands = { $kind } probe to { $to }: lands in { $wait }.
probe-waits = { $kind } probe to { $to }: lands when the round goes on.
found-nothing = Nothing to report.
found-stock = { $amount }, and an output of { $output } a tick
found-ships = In sight at home: { $ships }.
found-shield = Shields at { $percent }%. Asteroids: { $asteroids }.
found-stakes = Fair play lets your attack take up to { $asteroids } of its asteroids, and destroy up to { $structures } of its levels. If its owner has given no command for { $idle } ticks, which no scan shows, you take only { $percent }% of those asteroids.
found-battle-attackers = Tick { $tick }: attacked { $at }. Ships lost: { $lost }, against { $enemy }. Asteroids taken: { $asteroids }.
found-battle-defenders = Tick { $tick }: defended { $at }. Ships lost: { $lost }, against { $enemy }. Asteroids lost: { $asteroids }.
found-battle-helper = Tick { $tick }: helped to defend { $at }. Ships lost: { $lost }, against { $enemy }. Asteroids lost there: { $asteroids }.
found-dodged = Its ships dodged.

covert-lead = An agent acts at once, against any planet that you may attack. The chance of success is { $success }%, and that of being found out { $exposure }%. Both move { $edge } points in your favour for each sensor that you have more than the target. After a success, that planet is on its guard for { $ticks } ticks. You cannot see whether another player's agent has put it on its guard.
covert-button = Send an agent for { turns }
field-operation = Operation
covert-steal = Steal
covert-steal-about = { $percent }% of each stock, as far as your stores have room
covert-sabotage = Sabotage
covert-sabotage-about = One level of the highest structure

## While away

away-orders = Standing orders
away-orders-lead = Your fleets follow these by themselves, going by what you could see if you were there.
away-orders-button = Save the orders
field-turn-back = An attack that would lose too much
field-turn-back-hint = Holds for attacks that you launch from now on. Jammers and cloaked ships can fool it.
away-turn-on = Turns back
away-turn-off = Goes in anyway
field-turn-back-percent = Too much is more than (% of its value)
dodge-rearguard = Dodging has a price: { $percent }% of each kind of ship stay behind as a rearguard, and fight. Ships dodge only if they lose less that way.
field-dodge = When a defence would lose more than the attackers
field-dodge-hint = Dodging saves ships and leaves the asteroids open. It also holds for help that you send to a friend.
away-dodge-on = My ships dodge the battle
away-dodge-off = My ships fight
away-help = Help for friends
away-quiet = Quiet hours
away-quiet-now = You sleep from { $start } to { $end } ({ $zone }). No attack lands on you from { $start } until { $open }.
away-quiet-change = From tick { $tick } on, you sleep from { $start } to { $end }.
away-quiet-delay = A change takes { $ticks } ticks, and cannot be changed in that time.
away-quiet-button = Change my quiet hours
away-quiet-none = This round has no quiet hours. You see every attack for at least { $ticks } ticks.
field-quiet-start = They begin at
away-vacation = Vacation
away-vacation-lead = On vacation nobody can attack you, and nothing grows or is built. It begins once your fleets are home and the attacks on you are over, lasts at least { $ticks } ticks, and ends at tick { $closes } at the latest.
away-vacation-on = You are on vacation. You can come back from tick { $tick } on, and are back at tick { $closes } at the latest.
away-leave = Ask for a vacation
away-stay = Take back the request
away-return = Come back
confirm-vacation = Go on vacation?
confirm-vacation-binds = From tick { $from } on, you can give no command and cannot take this back. Attacks that have left by then still land.
confirm-vacation-stops = For at least { $ticks } ticks nothing grows or is built, and that is not made up. Your market orders are closed.
confirm-vacation-help = Your own fleets that have not left are called off. Friends' help that lands once the vacation has begun is sent home.

## News

news-read-report = Read the report
news-read-scan = Read the scan
news-launched = Fleet { $slot } has left { mission-verb } { $to }. It lands at tick { $lands }.
news-scheduled = Fleet { $slot } will leave { mission-verb } { $to } at tick { $leaves }, and land at tick { $lands }.
news-called-off = Fleet { $slot } stayed at home, because it may no longer go to { $to }.
news-reserved = Fleet { $slot } waits in reserve.
news-help-sent = Your reserve, fleet { $slot }, has left to defend { $to }. It lands at tick { $lands }.
news-help-withdrawn = The help from { $from } has been called off.
news-recalled = Fleet { $slot } has turned round, and is home at tick { $tick }.
news-returned = Fleet { $slot } is home.
news-retreated = Fleet { $slot } has lost { $ships } in its retreat.
news-repaired = Your yards have repaired { $ships } after the battle.
news-turned-feint = Fleet { $slot } has made its feint at { $at }, and is coming home.
news-turned-nobody = Fleet { $slot } found nobody at { $at }, and is coming home.
news-turned-guard = Fleet { $slot } has finished guarding { $at }, and is coming home.
news-turned-costly = Fleet { $slot } turned back at { $at }, where it would have lost { $percent }% of its value.
news-turned-away = The attack from { $from } turned away at the last moment.
news-battle-attackers = You attacked { $at }. Ships lost: { $lost }, against the enemy's { $enemy }. Asteroids taken: { $asteroids }.
news-battle-defenders = You defended { $at }. Ships lost: { $lost }, against the enemy's { $enemy }. Asteroids lost: { $asteroids }.
news-battle-razed = { $battle } Levels of structures destroyed: { $count }.
news-battle-rearguard = Your ships dodged the battle at { $at }, by your standing order. Those that stayed behind lost { $lost }, against the enemy's { $enemy }. Asteroids taken by the enemy: { $asteroids }.
news-battle-dodged = You were attacked at { $at }, and your ships dodged the battle, by your standing order. Asteroids lost: { $asteroids }.
news-battle-helper = You helped to defend { $at }. Ships lost: { $lost }, against the enemy's { $enemy }. Asteroids that your friend lost: { $asteroids }.
news-battle-helper-dodged = Your help at { $at } dodged a battle that the defenders would have lost, by your standing order. Asteroids that your friend lost: { $asteroids }.
news-probe-sent = { $kind } probe sent to { $to }.
news-scanned = { $kind } scan of { $to } received.
news-probe-jammed = Your probe was jammed at { $to }. It takes more sensors, or a scan with more reach.
news-probe-lost = Your probe found nobody at { $to }.
news-probe-noticed = Your sensors noticed a probe from { $from }.
news-agent-failed = Your agent achieved nothing at { $to }, { $end }.
news-agent-stole = Your agent stole { $stocks } from { $to }, { $end }.
news-agent-razed = Your agent destroyed a level of the { $item } at { $to }, { $end }.
news-agent-exposed = and was found out
news-agent-unseen = and got away unseen
news-victim-failed = An agent was caught before doing any harm. { $end }
news-victim-stole = An agent stole { $stocks } from you. { $end }
news-victim-razed = An agent destroyed a level of your { $item }. { $end }
news-victim-culprit = The trail leads to { $from }.
news-victim-unknown = There is no trail.
news-standing-orders = Your standing orders are saved.
news-quiet = From tick { $tick } on, your quiet hours begin at { $start }.
news-vacation-asked = You have asked for a vacation. Until the first tick at which your fleets are home, you can be attacked and can take the request back.
news-vacation-began = Your vacation has begun.
news-vacation-ended = You are back in the game.
