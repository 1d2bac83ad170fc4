field-friend-hint = From a friend who has joined, to start in their atoll. Leave it empty otherwise.
galaxy-lead = Atoll-mates cannot attack each other, and see what is coming for each other. The island with the most votes commands: it names the atoll and looks after its board.
galaxy-friends-lead = A friend who joins through this link, or with the code { $code }, starts in your atoll.
galaxy-adrift = Your island was idle for so long that it was moved to the outer waters, where it has no atoll-mates.
galaxy-resettle = Move back into an atoll
news-moved-out = Your island was idle for so long that it has been moved to the outer waters, at { $at }.
news-resettled = Your island has moved to { $at }.
refusal-bad-friend-code = This is not the code of an island in an atoll of this round.
refusal-no-friends-among-rivals = In this round, no two people share an atoll. Leave the code out.
refusal-galaxy-full = That atoll has no place left. Leave the code out, and form an alliance instead.
refusal-group-name-taken = Another atoll or alliance of this round has a name that looks like this.
defence-lead = This board lists every fleet that is bound for you, an atoll-mate or an ally. Help that is sent from here leaves so that it lands with the attack.
alliance-lead = Up to { $max } islands can form an alliance. Allies see what is coming for each other, can help from anywhere in time, and share a board, their surveys and a fund.
diplomacy-war-about = It begins after { $notice } { $notice ->
        [1] tick
       *[other] ticks
    } and lasts { $ticks }. Both sides earn { $percent }% of the usual experience from each other, and they may attack your islands however small.
field-scanned = Island, such as 1:2:3
archive-lead = Every survey that a member makes is filed here.
archive-none = There is no such survey.
wonder-earliest = If every stage is ordered at once and none is bombarded, it wins at tick { $tick }. The round ends at tick { $last }.
wonder-officers = An officer begins the wonder on their own island, and any officer orders its stages.
wonder-begin = Begin it on my island
wonder-wins = Unless it is bombarded, this wonder wins the round at { $when }.
confirm-expel-loss = They lose their bookings, the board and the shared surveys, and can join no alliance for { $rejoin } ticks. What they paid into the fund stays there.
confirm-war-loss = The war begins at tick { $from }, lasts { $ticks } ticks and cannot be called off. They may then attack your islands, however small those are.
group-empty = It has no islands any more.
alliance-event-wonder-hit = A bombardment has knocked the wonder of { $alliance } at { $at } down to stage { $stage }.
refusal-group-not-in-galaxy = That island is not in your atoll.
refusal-group-not-adrift = Your island is in an atoll already.
refusal-group-fleets-under-way = You can move once no fleet is on its way to or from your island.
refusal-group-aid-capped = That island can be given only { $left } more worth of stocks at the moment.
refusal-group-no-such-member = That island is not in your alliance.
refusal-group-applicant-under-attack = A member's fleet is on its way to attack that island. It can join once the fleet has landed or been recalled.
dump-planet-listing = Islands (.txt)
dump-galaxy-listing = Atolls (.txt)
