aim-asteroids = islets
class-gun = { $hull } gunship
class-cloaked = { $hull } disguised gunship
class-capturer = { $hull } boarder
class-pod = { $hull } troopship
class-bomber = { $hull } mortar ship
role-ground = It is moored in your harbour: it joins no fleet, cannot dodge, and cannot be captured.
class-ground = { $hull } harbour defence
role-cloaked = Destroys the ships that it hits. It takes many more lookouts than yours to see it.
role-pod = Takes islets, if it survives the fighting. Without troopships, an attack takes none.
mission-defend-about = Guards an atoll-mate or an ally for { $ticks } { $ticks ->
        [1] tick
       *[other] ticks
    } from its landing.
mission-reserve-about = A reserve waits at home, and leaves by itself at the last tick that gets it to an atoll-mate or an ally who would lose. It stays if you are under attack yourself.
watch-doubt = The forecast counts the ships that are finished or back in time, help that has been sent, and the losses to earlier attacks. It cannot know of disguised attackers, of a friend's reserve that has yet to leave, or whether an attack is a feint or will turn back.
launch-title = Send out a fleet
launch-turn-back = An attack turns back if it would lose more than { $percent }%, and pays { $energy } gold for the scout who judges that.
launch-button = Set sail
targets-lead = These are the islands that you may attack now: no friends or partners, neither protected nor on vacation, and with a value of { $value } or a score of { $score }. The landing tick depends on your slowest ship.
targets-none = There is no such island here at the moment.
targets-scan = Scout
targets-larger = Larger islands
targets-smaller = Smaller islands
field-galaxy = Atoll, such as 1:2
map-cluster = Sea { $cluster }
map-galaxy = Atoll { $cluster }:{ $galaxy }
map-home = My atoll
battle-attack-wins = The attack wins{ $asteroids ->
    [0] {""}
    [1] {" "}and takes 1 islet
   *[other] {" "}and takes { $asteroids } islets
}.{ $structures ->
    [0] {""}
    [1] {" "}It destroys 1 level of a structure.
   *[other] {" "}It destroys { $structures } levels of structures.
}
battle-shield = Forts give them { $percent }% more armour.
battle-how = { battle-order } A ship is hit once the damage aimed at it reaches its armour. Damage goes to the first class of hull that a ship fires at. If none of those is left, { $percent }% of the rest goes on to the next. An islet takes { $asteroid } damage from troopships, and a level of a structure { $structure } from mortar ships.
battle-dodged = The island's own ships kept out of a fight that they would have lost, by standing order.
battle-host = The island { $home }
volley-pod = { $ships } took { $count } { $count ->
    [1] islet
   *[other] islets
}.
calculator-stakes = Empty means no limit. A link from a survey fills in what fair play allows you. An attack takes at most { $asteroids }% of the islets, less from an island that is smaller than its attackers, and { $structures }% of the levels of all structures.
calculator-dodge-on = They dodge, as every island does at first
calculator-if-fought = The defenders dodge this battle. If their order is to fight instead, the attackers lose { $lost }. Islets taken then: { $asteroids }. Levels destroyed: { $structures }.
calculator-if-dodged = Defenders who have the order to dodge would keep out of this battle. Islets taken then: { $asteroids }. Levels destroyed: { $structures }.
calculator-source-scan = This goes by a survey. It cannot know of disguised ships, whether the island is idle and so yields less, or what happens until you land: new ships, help, manned forts, other attackers, and the growth of both islands.
calculator-source-friend = This has only the fleets in sight. Your friend's own ships, forts and limits on losses are not in it, so ask for them.
field-shield = Forts (% more armour)
field-stake-asteroids = Most islets to take
scans-lead = A scout is there within moments, and brings back a survey of how things stand. Your lookouts: { $sensors }. A target that has more notices the scout.
scans-button = Send a scout
scans-none = You have no surveys yet.
scan-economy-about = Stocks, output and islets
scan-ships-about = The ships at home, the forts, and how much you may take
scan-terms = { $energy } gold. Gets past a patrol strength of { $jamming }.
scan-title = Survey of { $at }: { $kind }
scan-needs-ships = Scout its ships in the same tick, to open this in the calculator
scan-shared-title = Survey
scan-shared-hint = Until the round ends, anyone who has the address of this page can read this survey.
probe-lands = Scout to { $to } ({ $kind }): lands in { $wait }.
probe-waits = Scout to { $to } ({ $kind }): lands when the round goes on.
found-shield = Forts add { $percent }% armour. Islets: { $asteroids }.
found-stakes = Fair play lets your attack take up to { $asteroids } of its islets, and destroy up to { $structures } of its levels. If its owner has given no command for { $idle } ticks, which no survey shows, you take only { $percent }% of those islets.
found-battle-attackers = Tick { $tick }: attacked { $at }. Ships lost: { $lost }, against { $enemy }. Islets taken: { $asteroids }.
found-battle-defenders = Tick { $tick }: defended { $at }. Ships lost: { $lost }, against { $enemy }. Islets lost: { $asteroids }.
found-battle-helper = Tick { $tick }: helped to defend { $at }. Ships lost: { $lost }, against { $enemy }. Islets lost there: { $asteroids }.
covert-lead = An agent acts at once, against any island that you may attack. The chance of success is { $success }%, and that of being found out { $exposure }%. Both move { $edge } points in your favour for each lookout that you have more than the target. After a success, that island is on its guard for { $ticks } ticks. You cannot see whether another player's agent has put it on its guard.
field-turn-back-hint = Holds for attacks that you launch from now on. Patrols and disguised ships can fool it.
field-dodge-hint = Dodging saves ships and leaves the islets open. It also holds for help that you send to a friend.
news-read-scan = Read the survey
news-battle-attackers = You attacked { $at }. Ships lost: { $lost }, against the enemy's { $enemy }. Islets taken: { $asteroids }.
news-battle-defenders = You defended { $at }. Ships lost: { $lost }, against the enemy's { $enemy }. Islets lost: { $asteroids }.
news-battle-rearguard = Your ships dodged the battle at { $at }, by your standing order. Those that stayed behind lost { $lost }, against the enemy's { $enemy }. Islets taken by the enemy: { $asteroids }.
news-battle-dodged = You were attacked at { $at }, and your ships dodged the battle, by your standing order. Islets lost: { $asteroids }.
news-battle-helper = You helped to defend { $at }. Ships lost: { $lost }, against the enemy's { $enemy }. Islets that your friend lost: { $asteroids }.
news-battle-helper-dodged = Your help at { $at } dodged a battle that the defenders would have lost, by your standing order. Islets that your friend lost: { $asteroids }.
news-probe-sent = Scout sent to { $to } ({ $kind }).
news-scanned = Survey of { $to } received ({ $kind }).
news-probe-jammed = Patrols turned your scout away at { $to }. It takes more lookouts, or a survey with more reach.
news-probe-lost = Your scout found nobody at { $to }.
news-probe-noticed = Your lookouts spotted a scout from { $from }.
