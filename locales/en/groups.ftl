## Galaxies

planet-at = { $name } ({ $at })
field-friend = Friend code
field-friend-hint = From a friend who has joined, to start in their galaxy. Leave it empty otherwise.
galaxy-lead = Galaxy-mates cannot attack each other, and see what is coming for each other. The planet with the most votes commands: it names the galaxy and looks after its board.
galaxy-commander = Commander
galaxy-vote = Vote
galaxy-voted = Your vote
galaxy-votes = { $count } { $count ->
    [1] vote
   *[other] votes
}
galaxy-friends = Bring a friend
galaxy-friends-lead = A friend who joins through this link, or with the code { $code }, starts in your galaxy.
galaxy-adrift = Your planet was idle for so long that it was moved to the outskirts, where it has no galaxy-mates.
galaxy-resettle = Move back into a galaxy
group-profile-title = Name and description
field-about = Description
field-about-hint = Anyone can read this.
news-voted = You have voted for { $at } as commander.
news-moved-out = Your planet was idle for so long that it has been moved to the outskirts, at { $at }.
news-resettled = Your planet has moved to { $at }.
refusal-bad-friend-code = This is not the code of a planet in a galaxy of this round.
refusal-no-friends-among-rivals = In this round, no two people share a galaxy. Leave the code out.
refusal-party-full = At most { $max } friends can start together, and that group is complete.
refusal-galaxy-full = That galaxy has no place left. Leave the code out, and form an alliance instead.
refusal-group-name-taken = Another galaxy or alliance of this round has a name that looks like this.

## The defence board

defence-lead = This board lists every fleet that is bound for you, a galaxy-mate or an ally. Help that is sent from here leaves so that it lands with the attack.
defence-quiet = Nobody is coming for you or your friends.
defence-helpers = Can still arrive: { $helpers }.
defence-helper = { $name } if sent before tick { $tick }
defence-helper-now = { $name } if sent at once
defence-nobody = None of your other friends can send help for that tick.
defence-send = Send { $ships }
defence-choose = Choose ships
defence-send-chosen = Send them to land at tick { $tick }
defence-no-ships = You have no fighting ships at home.
news-turned-peace = Fleet { $slot } has turned round at { $at }, with which you are now at peace.

## Alliances

alliance-number = Alliance { $number }
alliance-lead = Up to { $max } planets can form an alliance. Allies see what is coming for each other, can help from anywhere in time, and share a board, their scans and a fund.
alliance-size = { $count } of { $max } members
alliance-join = Join one
alliance-apply = Apply
alliance-applied = You have applied to { $alliance }. One of its officers will decide.
alliance-withdraw = Withdraw
alliance-found = Found your own
alliance-found-button = Found it
alliance-applicants = Applications
alliance-admit = Admit
alliance-decline = Decline
alliance-manage = Manage
alliance-expel = Expel
alliance-quit = Leave the alliance
field-alliance = The alliance's name
rank-member = Member
rank-officer = Officer
rank-leader = Leader
rank-member-make = Make a member
rank-officer-make = Make an officer
rank-leader-make = Hand over the lead
fund-lead = Officers pay out of the fund, and build the wonder with it. A payout counts as aid. What is in the fund cannot be stolen, and adds to nobody's score.
fund-earmarked = Bots have paid in { $stocks } for the wonder. That cannot be paid out.
fund-deposit = Pay in
fund-payout = Pay out
fund-in = Paid in
fund-out = Received
field-proposal = Message
diplomacy-none = You have no pact and no war.
diplomacy-leader = The leader makes pacts and declares wars.
diplomacy-pact = Offer a pact
diplomacy-pact-about = Neither side can attack the other, until { $ticks } ticks after one of them ends it.
diplomacy-war = Declare war
diplomacy-war-about = It begins after { $notice } { $notice ->
        [1] tick
       *[other] ticks
    } and lasts { $ticks }. Both sides earn { $percent }% of the usual experience from each other, and they may attack your planets however small.
diplomacy-accept = Accept
diplomacy-drop = Drop the offer
diplomacy-end = End the pact
stance-offer-made = You have offered a pact
stance-offer-received = They have offered a pact
stance-pact = Pact
stance-truce = Truce until tick { $until }
stance-war = War from tick { $from } to tick { $until }
field-landing = Landing tick
field-landing-hint = The list of targets says when your fleet would land.
booking-lead = Book a target for a tick, so that your allies pick another. A booking launches nothing.
booking-button = Book
booking-by = { $name }, at { $when }
booking-for = Booked for tick { $tick }
booking-free = Free it
booking-none = No target is booked.
field-scanned = Planet, such as 1:2:3
archive-lead = Every scan that a member makes is filed here.
archive-none = There is no such scan.

## The wonder

wonder-lead = If all { $stages } stages of your wonder stand for { $hold } ticks, the round ends and your alliance has won it.
wonder-cost = Each stage takes { $ticks } { $ticks ->
        [1] tick
       *[other] ticks
    } and costs { $cost }. The fund holds { $fund }.
wonder-earliest = If every stage is ordered at once and none is bombed, it wins at tick { $tick }. The round ends at tick { $last }.
wonder-risk = Its host has no protection of any kind: no quiet hours, no limit on losses or on the size of attackers, no pacts and no vacation. Bombs that would destroy { $levels } levels of structures destroy a stage, and the count starts again.
wonder-officers = An officer begins the wonder on their own planet, and any officer orders its stages.
wonder-begin = Begin it on my planet
wonder-build = Build the next stage
wonder-abandon = Give the wonder up
wonder-stages = Stage { $count } of { $max }
wonder-work = The next stage is done at { $when }.
wonder-wins = Unless it is bombed, this wonder wins the round at { $when }.
results-victor = { $alliance } won this round with a wonder.

## Steps that cannot be undone

confirm-expel = Expel { $name }?
confirm-expel-loss = They lose their bookings, the board and the shared scans, and can join no alliance for { $rejoin } ticks. What they paid into the fund stays there.
confirm-expel-button = Expel them
confirm-hand-over = Hand over the lead to { $name }?
confirm-hand-over-loss = You become an officer. The new leader can expel you, and only they can give the lead back.
confirm-hand-over-button = Hand it over
confirm-quit = Leave { $name }?
confirm-quit-loss = You can join no alliance for { $rejoin } ticks, and stay at peace with its members and partners for { $peace } ticks. What you paid into the fund stays there.
confirm-quit-button = Leave
confirm-dissolve = Dissolve { $name }?
confirm-dissolve-loss = You are its last member. Its pacts and wars end, and its fund is lost: { $fund }. You can join no alliance for { $rejoin } ticks.
confirm-dissolve-button = Dissolve it
confirm-war = Declare war on { $name }?
confirm-war-loss = The war begins at tick { $from }, lasts { $ticks } ticks and cannot be called off. They may then attack your planets, however small those are.
confirm-war-button = Declare war
confirm-end-pact = End the pact with { $name }?
confirm-end-pact-loss = The peace holds for { $peace } more ticks. Until then, neither side can offer a new pact.
confirm-end-pact-button = End the pact
confirm-abandon = Give up the wonder at { $name }?
confirm-abandon-loss = All its stages are lost, and nothing is paid back. So far { $paid } went into { $stages } { $stages ->
    [1] stage
   *[other] stages
}.
confirm-abandon-button = Give it up

## Rankings and profiles

experience = Experience
league-none = There is none in the ranking yet.
league-counted = An alliance's score is that of its { $count } best members.
group-empty = It has no planets any more.
plot-label = From { $first } at tick { $from } to { $last } at tick { $to }
chronicle-none = Changes in the lead, battles, alliances and wonders will be told of here.
dump-planet-listing = Planets (.txt)
dump-galaxy-listing = Galaxies (.txt)
dump-alliance-listing = Alliances (.txt)
dump-user-feed = Events (.txt)
chronicle-tools = For your own tools:

## What happens in alliances

alliance-event-founded = { $at } has founded { $alliance }.
alliance-event-dissolved = { $alliance } is no more: its last member has left. Its applications, pacts and wars have ended.
alliance-event-applied = { $at } has applied to join { $alliance }.
alliance-event-withdrew = { $at } no longer wants to join { $alliance }.
alliance-event-declined = { $alliance } has declined the application of { $at }.
alliance-event-joined = { $at } has joined { $alliance }.
alliance-event-left = { $at } has left { $alliance }.
alliance-event-expelled = { $at } has been expelled from { $alliance }.
alliance-event-frozen = The staff have frozen { $at } of { $alliance }. It counts for nothing until they let it go on, and a wonder on it stands still.
alliance-event-thawed = { $at } of { $alliance } is no longer frozen.
alliance-event-appointed = { $at } now has the rank of { $rank } in { $alliance }.
alliance-event-deposited = { $at } has paid { $stocks } into the fund of { $alliance }.
alliance-event-paid-out = { $at } has been given { $stocks } from the fund of { $alliance }.
alliance-event-pact-offered = { $alliance } has offered { $other } a pact.
alliance-event-offer-dropped = There will be no pact between { $alliance } and { $other }.
alliance-event-pact-made = { $alliance } and { $other } have made a pact.
alliance-event-pact-ended = { $alliance } has ended its pact with { $other }. The peace holds until tick { $tick }.
alliance-event-war = { $alliance } has declared war on { $other }, from tick { $tick }.
alliance-event-booked = { $at } is booked for tick { $tick }.
alliance-event-unbooked = The booking for tick { $tick } is free again.
alliance-event-wonder-ordered = { $alliance } is building stage { $stage } of a wonder at { $at }, until tick { $tick }.
alliance-event-wonder-grew = The wonder of { $alliance } at { $at } has reached stage { $stage }.
alliance-event-wonder-finished = The wonder of { $alliance } at { $at } is finished. If it stands until tick { $tick }, it wins the round.
alliance-event-wonder-hit = The wonder of { $alliance } at { $at } has been bombed down to stage { $stage }.
alliance-event-wonder-abandoned = The wonder of { $alliance } at { $at } has been given up.
alliance-event-victory = The wonder of { $alliance } at { $at } has stood its time. They have won the round.
alliance-event-by = { $event } Decided by { $by }.

## Why not

refusal-group-pact = Your alliances have a pact.
refusal-group-at-peace = You have been friends or partners too recently, and are at peace until tick { $until }.
refusal-group-not-in-galaxy = That planet is not in your galaxy.
refusal-group-not-adrift = Your planet is in a galaxy already.
refusal-group-fleets-under-way = You can move once no fleet is on its way to or from your planet.
refusal-group-too-late-to-help = None of your ships can get there in time.
refusal-group-too-slow-to-help = The slowest of those ships cannot be there before tick { $arrives }.
refusal-group-too-early-to-help = Help that lands on that tick can be sent from tick { $from }.
refusal-group-earmarked = What bots have paid in is for the wonder alone, and cannot be paid out.
refusal-group-aid-capped = That planet can be given only { $left } more worth of stocks at the moment.
refusal-group-no-such-alliance = There is no such alliance.
refusal-group-not-in-alliance = You are in no alliance.
refusal-group-already-in-alliance = You are in an alliance already.
refusal-group-already-applied = Withdraw your other application first.
refusal-group-no-such-application = That application is no longer open.
refusal-group-no-such-member = That planet is not in your alliance.
refusal-group-rank-needed = { $value ->
    [leader] Only the alliance's leader can do that.
   *[officer] Only the alliance's officers can do that.
}
refusal-group-outranked = That member's rank is not below yours.
refusal-group-only-standing-in = You only stand in for the leader, and can neither give out ranks nor give up the wonder.
refusal-group-alliance-full = An alliance has at most { $max } members in this round.
refusal-group-too-many-applicants = That alliance has { $max } applications waiting already.
refusal-group-just-left = You have just left an alliance or taken back an application, and can try again from tick { $until }.
refusal-group-just-withdrew = Your alliance has just taken back an offer, and can make another after the next tick.
refusal-group-applicant-under-attack = A member's fleet is on its way to attack that planet. It can join once the fleet has landed or been recalled.
refusal-group-own-alliance = That is your own alliance.
refusal-group-treaty-in-the-way = An offer, a pact, a truce or a war with that alliance is in the way.
refusal-group-no-such-treaty = There is no pact or offer between you.
refusal-group-too-many-pacts = The limit is { $max }, for pacts, offers and truces together.
refusal-group-too-many-wars = The limit on wars that you have declared is { $max }.
refusal-group-already-booked = That target is booked for that tick already.
refusal-group-too-many-bookings = You can hold { $max } bookings at once.
refusal-group-no-such-booking = That booking is gone.
refusal-group-no-wonders = This round has no wonders.
refusal-group-wonder-not-open = Wonders can be begun from tick { $from }.
refusal-group-too-few-members = A wonder takes an alliance of at least { $min }.
refusal-group-wonder-busy = A stage is being built already.
refusal-group-wonder-too-late = It is too late: the wonder could not win before tick { $wins_at }, and the round ends at tick { $last_tick }.
refusal-group-wonder-complete = The wonder is complete.
refusal-group-no-such-wonder = Your alliance has no wonder.
refusal-group-hosts-wonder = The host of a wonder can neither leave nor go on vacation. Give the wonder up first.
refusal-group-host-frozen = The wonder's host is frozen, so the wonder stands still. You can wait, or give it up.
