recap-title = Since your last visit
recap-all = All news
recap-none = All has been quiet.

agenda-title = Coming up
agenda-now = now
agenda-full = { $stock }: the store is full
agenda-empty = { $stock }: the store is empty
agenda-desertion = Supplies run out, and ships desert
agenda-turns = No more turns can be saved up
agenda-blackout = Energy runs out
agenda-done = Finished: { $item }
agenda-last = Finished: { $item }. Then that queue is empty
agenda-attack = An attack lands on a friend
agenda-lands = Fleet { $slot } lands at { $to }
agenda-home = Fleet { $slot } is home
agenda-protection = Your protection ends

stale = The round has moved on since this page was drawn.
stale-reload = Reload it

afford-now = You can afford it now.
afford-in = You will have enough in { $wait }.
afford-at = At your present income you have enough at { $when }.
afford-starts = If you order it now, it starts at { $when }.
afford-never-starts = With your present orders, income and storage, it would not start in this round.
afford-never = Your present income or storage will not get you there.
afford-fund = The fund still lacks { $missing }.
field-max = max { $count }
field-any-max = max

overview-work = At work
overview-income = All income
overview-orders = { $item }{ $count ->
        [0] {""}
       *[other] , then { $count } more
    }

## What there is to do

task-none = Nothing is idle and nothing threatens you. Come back later.
task-details = Details
task-who = Who is that?
task-attack = An attack lands at { $when }
task-attacker = From { $from }. In sight: { $ships }.
task-attack-wins = As things stand, it wins.
task-attack-fails = As things stand, your defence holds.
task-reinforce = Another { $ships } would beat what is in sight, and be ready in time. They cost { $cost }.
task-reinforce-hard = It would take another { $ships } to stop it, which you cannot start now and finish in time.
task-shields = Switch the shields on
task-friend = { $name } needs help
task-help = You can get { $ships } there in time, for { turns }.
task-help-button = Send help
task-offer = An offer from the bot { $from }
task-pact = { $from } offers a pact
task-applicant = { $from } wants to join your alliance
task-turns = { turns } to spend
task-turns-plan = { $use } for { turns }: { $outcome }.
task-turns-find = { $count ->
        [0] a step towards the next asteroid
        [1] 1 new asteroid
       *[other] { $count } new asteroids
    }
task-turns-luck = a find and a story
task-turns-guide = That leaves the { $count } that your first steps take.
task-turns-launch = That leaves { $count } for a launch.
task-turns-again = The same as last time
task-turns-other = Spend them otherwise
task-turns-button = Spend
task-expedition = Expedition, { turns }
field-use = On
use-prospect = Prospect
use-prospect_ore = Prospect for ore
use-prospect_crystal = Prospect for crystal
use-prospect_supplies = Prospect for supplies
use-overtime_ore = Overtime on ore
use-overtime_crystal = Overtime on crystal
use-overtime_supplies = Overtime on supplies
use-expedition = An expedition
task-queues = Keep your builders busy
task-queues-button = Order what is ticked
task-stalled = { $queue }: an order does not start in this round, and holds up the queue.
task-shipyard = Your shipyard is idle
task-ship = { $item } (up to { $count })
task-fleet = Your ships are idle
task-den = They would clear a den, { $den }, lose { $lost }, and be home at { $when }.

task-attack-dodged = As things stand, it wins, and your ships dodge it.
task-surplus = No room for more { $stocks }
task-surplus-about = What comes in is lost until you trade or spend some, or build more storage.

task-turns-loot = More asteroids are more loot, and can turn the coming battle against you.

task-attack-empty = As things stand, your ships dodge it, and it takes nothing.
