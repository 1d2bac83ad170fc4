## What can be wrong with a field

problem-below = Nothing was changed. See the marked field.
problem-choice = Pick one of the options.
problem-typed-and-max = You typed a number and also ticked “max”. Keep one of the two.

problem-coordinates = Enter a planet's coordinates, such as 1:2:3.
problem-galaxy = Enter a galaxy, such as 1:2.
problem-hour = Enter an hour from 0 to 23.

quantity-empty = Enter a number.
quantity-negative = The number cannot be negative.
quantity-fraction = Enter a whole number, without a fraction.
quantity-ambiguous = With k or m, that mark could group thousands or begin a fraction. Write the number out.
quantity-large = The number is too large: it may have at most { $max } digits.
quantity-letters = That is not a number. Write it like 300000, 300,000 or 300k.

name-empty = Enter a name.
name-long = The name has { $length } characters, and may have at most { $max }.
name-character = The name contains a symbol or an invisible character ({ $code }). Use letters, digits, spaces and punctuation.
name-no-letter = The name needs at least one letter or digit.

password-length = The password has { $length } characters, and needs { $min } to { $max }.

schedule-fields = A schedule has five fields (minute, hour, day, month, weekday), or six with the second first. This one has { $count }.
schedule-long = A schedule can have at most { $max } characters.
schedule-nickname = The short forms are @hourly, @daily, @weekly, @monthly and @yearly.
schedule-second = “{ $item }” stands where the second belongs, which is from 0 to 59. Without seconds, a schedule has five fields.
schedule-minute = “{ $item }” stands where the minute belongs, which is from 0 to 59.
schedule-hour = “{ $item }” stands where the hour belongs, which is from 0 to 23.
schedule-day = “{ $item }” stands where the day of the month belongs, which is from 1 to 31, or L for the last.
schedule-month = “{ $item }” stands where the month belongs, which is from 1 to 12, or JAN to DEC. Put commas between the items of one field.
schedule-weekday = “{ $item }” stands where the weekday belongs, which is MON, TUE, WED, THU, FRI, SAT or SUN, or from 0 for Sunday to 6.
schedule-step = The step in “{ $item }” must be from 1 to { $max }, because it starts again with each { $field ->
        [second] minute
        [minute] hour
        [hour] day
        [day] month
        [month] year
       *[weekday] week
    }. For a slower pace, put the step in the next field, as in “0 */2 * * *” for every two hours.
schedule-never = The schedule names a time that never comes.
schedule-zone = There is no such time zone. Write a continent and a large city in English, such as Europe/Berlin, or UTC.
schedule-zone-like = There is no such time zone. Did you mean { $zone }?

## Refusals

refusal-account-name-taken = That name, or one that looks just like it, is taken.
refusal-planet-name-taken = A planet in this round has that name, or one that looks just like it.
refusal-ruler-name-taken = A ruler in this round has that name, or one that looks just like it.
refusal-already-joined = You already have a planet in this round.
refusal-not-joined = You have no planet in this round.
refusal-invitation-needed = This round is by invitation. Ask the admin for a link.
refusal-invitation-spent = This invitation is used up or has expired. Ask the admin for a new link.
refusal-wrong-login = The name or the password is wrong.
refusal-wrong-password = That is not your current password.
refusal-no-such-account = No account has that name.
refusal-link-spent = { error-link-spent }

refusal-while-upcoming = The round has not started yet.
refusal-while-running = The round is running already.
refusal-while-paused = The round is paused.
refusal-while-ended = The round has ended.
refusal-unknown-faction = This round has no such faction.
refusal-unknown-item = There is no such thing to order here.
refusal-out-of-range = Enter a number from { $min } to { $max }.
refusal-no-turns-given = Spend at least 1 turn.
refusal-not-enough-turns = That takes { $need } { $need ->
        [1] turn
       *[other] turns
    }, and you have { $have }.
refusal-turns-would-be-wasted = { $useful ->
        [0] { $stock }: overtime would add nothing to your store.
        [1] { $stock }: 1 turn fills your store, so more would be wasted.
       *[other] { $stock }: { $useful } turns fill your store, so more would be wasted.
    }
refusal-no-room-for-asteroids = A planet can hold at most { $max } asteroids.
refusal-queue-full = The queue is full: it holds { $length } orders.
refusal-nothing-left-to-order = You have, or have ordered, all there is of { $item }.
refusal-requires = Needs { $item } first.
refusal-ruled-out-by = You chose { $item } instead.
refusal-store-too-small = It costs { $cost }, and your store holds only { $holds }. Order more storage first.
refusal-no-such-order = That order is no longer in the queue.
refusal-needed-by-order = Your order for { $item } depends on it. Cancel that one first.
refusal-outdated = { $value ->
    [level] That level is no longer the next one: your orders have changed
    [order] That order has started, so cancelling it now loses a part of its price
    [fleet] That fleet is on another flight, a recall now costs ships, or another fleet has taken its number
    [market-order] That order is closed, and you have placed another in its pair
    [vacation] Your vacation has begun or ended
    [attack] No attack lands there at that tick any more
    [membership] Your galaxy, your alliance or its members have changed
    [treaty] That offer or pact has changed or is gone
   *[wonder] The wonder has been begun or given up
}. Nothing was done. This page shows how things stand now.
refusal-higher-level-ordered = A higher level of { $item } is ordered, and would start this one again. Cancel that one first.
refusal-not-enough-energy = That takes { $need } energy, and you have { $have }.
refusal-nothing-to-switch = You have built none yet.
refusal-no-ships-given = Choose at least one ship.
refusal-not-enough-ships = You asked for { $need } { $item }, and have { $have } at home.
refusal-no-free-slot = All { $slots } of your fleets are in use.
refusal-no-such-fleet = That fleet is home already.
refusal-already-returning = That fleet is on its way home already.
refusal-bad-launch-tick = Enter a tick from { $min } to { $max }, or nothing to launch now.
refusal-lands-after-the-end = It would land at tick { $lands }, and the round ends at tick { $last_tick }.
refusal-cannot-fly = { $item } is a ground defence, and cannot join a fleet.
refusal-no-energy-to-turn-back = Your order to turn back needs a probe for { $need } energy, and you have { $have }. Wait, or switch the order off under “While away”.
refusal-too-many-probes = You can have { $max } probes in flight at once.
refusal-no-such-planet = There is no planet at these coordinates.
refusal-target-is-self = That is your own planet.
refusal-target-is-friend = You cannot attack a galaxy-mate or an ally.
refusal-target-is-no-friend = You can help only galaxy-mates and allies.
refusal-target-protected = That planet is new, and protected until tick { $until } at the latest.
refusal-target-on-vacation = That planet is on vacation, or about to be.
refusal-target-too-small = That planet is too small for you. A target needs a value of { $value } or a score of { $score }.
refusal-still-protected = A protected planet cannot do that. Your protection ends at tick { $until }, or when you attack.
refusal-on-vacation = You are on vacation, or have asked for one.
refusal-not-on-vacation = You are not on vacation.
refusal-vacation-binding = Your fleets are home, so the request can no longer be taken back.
refusal-quiet-hours-changing = Your last change takes effect at tick { $from }. You can change again from then on.
refusal-vacation-closed = It is too late: a vacation lasts at least { $min } ticks, and none goes beyond tick { $closes }.
refusal-nothing-to-sabotage = Fair play lets that planet lose no level at the moment: it has built too little, or has just lost some. No agent was sent.
refusal-vacation-closed-by-fleets = A vacation must begin by tick { $latest }, and your fleets are not home until tick { $home }.
refusal-vacation-too-short = You can come back from tick { $until } on.
refusal-too-many-practice-rounds = You can have { $max } practice rounds. Delete one first.
refusal-no-room-for-practice = This server has as many practice rounds as it allows. Try again tomorrow.
refusal-rules-unchanged = The round has these rules already.
refusal-rules-take-away = A round that exists cannot lose anything that a planet could own, and its galaxies cannot change. These are missing or not as they must be: { $keys }.
refusal-note-too-long = A note may have at most { $max } characters.
refusal-bad-ruleset-name = Use 1 to 40 of a-z, 0-9, _ and -, and not the name of a stock ruleset.
refusal-ruleset-needed = That would break the ruleset { $value }, which extends this one.

## Texts and addresses

name-formula = A name cannot begin with =, +, - or @.
prose-empty = Write something first.
prose-long = This has { $length } characters, and may have { $max }.
prose-character = This holds the control character { $code }, which cannot be shown.
problem-email = Enter one address, such as name@example.org.
problem-webhook = Enter a whole address that begins with https://, without a user name or password.
problem-webhook-host = The admin has not allowed that host.
