# What this language calls itself.
language-name = English

## The frame

skip = Skip to the content
nav-site = Site
nav-round = Round
nav-section = Section
nav-pages = Pages
nothing = nothing
save = Save
notice-kept = It is saved.
confirm-back = No, go back
draft = This was not saved. Copy it if you want to keep it.
nothing-to-do = There is nothing more to do on this page.
list-and = { $first } and { $last }
percent = { $count }%

page-first = First
page-previous = Previous
page-next = Next
page-last = Last
page-of = Page { $page } of { $pages }

## Time

unit-days = { $count } d
unit-hours = { $count } h
unit-minutes = { $count } min
unit-seconds = { $count } s
unit-milliseconds = { $whole }.{ $tenths } ms
weekday-1 = Mon
weekday-2 = Tue
weekday-3 = Wed
weekday-4 = Thu
weekday-5 = Fri
weekday-6 = Sat
weekday-7 = Sun

tick = Tick { $tick }
tick-of = Tick { $tick } of { $last }
ticks = { $count } { $count ->
        [1] tick
       *[other] ticks
    }
future-tick = { $count ->
        [1] the next tick
       *[other] tick { $tick }, in { $count } ticks
    }

future-tick-at = { $when } ({ $time })
tick-after-the-end = tick { $tick }, which is after the round's end
past-tick = tick { $tick }

phase-upcoming = Upcoming
phase-running = Running
phase-paused = Paused
phase-ended = Ended
clock-lobby = Waiting for the admin to start it
clock-starts = Starts in { $wait }
clock-next = Next tick in { $wait }
clock-due = A tick is due now
clock-practice = Ticks when you say
clock-paused = Paused by the admin
clock-ended = The round has ended
time-lost = The server could not run every tick on time, most recently before tick { $tick }. No tick was skipped: the round ends { $lost } later than planned.

## The list of rounds

home-title = Rounds
home-lead = Found a planet, and it grows while you are away. Each tick brings income and moves your orders on; turns build up in between. Two short visits a day are enough.
home-current = Open rounds
home-past = Past rounds
home-none = There is no round at the moment.
home-visit = Visit { $planet }
planets = { $count } { $count ->
        [1] planet
       *[other] planets
    }
planets-with-bots = { planets }, with { $bots } { $bots ->
    [1] bot
   *[other] bots
}

## Practice rounds

practice-title = Practice
practice-link = Practise against bots
practice-lead = A round of your own against { $bots } bots, for { $ticks } ticks under the speed rules. It ticks only when you press the button, nobody else sees it, and it counts for nothing. It is deleted after { $kept } without a tick.
practice-button = Start
practice-own = Your practice rounds
practice-delete = Delete
practice-delete-question = Delete this practice round?
practice-delete-lost = Your planet in it is lost for good.
practice-tick = Next tick
practice-ticks = Up to { $count } ticks
field-opponents = Opponents
practice-easy = Easy
practice-fair = Fair
practice-hard = Hard
practice-master = Master
practice-mixed = Some of each

## The hall of fame

fame-title = Hall of fame
fame-none = No round has ended yet.
fame-player = Player
fame-awards = Awards
fame-wonders = Wonders
fame-own = Your past rounds
fame-no-career = You have not finished a round yet. Once you have, others can see this page.
fame-rank = { $rank } of { $planets }
award-player = Best player
award-player-for = A score of { $count }
award-landlord = Landlord
award-landlord-for = Asteroids: { $count }
award-builder = Builder
award-builder-for = Levels and technologies: { $count }
award-veteran = Veteran
award-veteran-for = { $count } experience
award-plunderer = Plunderer
award-plunderer-for = Asteroids taken: { $count }
award-bulwark = Bulwark
award-bulwark-for = Attackers destroyed: a value of { $count }

## The status page

status-title = Server status
status-now = The server's time is { $time }.
status-progress = Progress
status-next = Next
status-last = Last tick
status-lateness = Lateness
status-duration = Duration
status-phases = Phases
status-error = Last error
status-by-hand = run by an admin
status-failing = The next tick has failed and is being tried again. Nothing is lost.
tick-phase-plans = plans { $time }
tick-phase-steps = steps { $time }
tick-phase-market = market { $time }
tick-phase-war = war { $time }
tick-phase-standings = standings { $time }
incident-failed = Tick { $tick } failed { $count ->
        [1] once, at { $time }.
       *[other] { $count } times, last at { $time }.
    }
incident-set_aside = Tick { $tick } ran at { $time }, but set { $count } { $count ->
        [1] thing
       *[other] things
    } aside.

## Error pages

plain-http = You cannot stay logged in over plain HTTP, because this server's cookies travel only over HTTPS. Go on at
twist = Twist
twist-in-force = In this round
twists-title = Twists
error-home = Back to the rounds
error-stranger-title = Not logged in
error-stranger = Log in first.
error-forbidden-title = Not for you
error-forbidden = This is for the staff, or for the members of a galaxy or an alliance that you are not in, or it takes a higher rank there.
error-banned-title = Banned
error-banned = This account is banned. Its page, under its name above, says why.
error-bad-page-title = No such page
error-bad-page = The page must be a whole number from 1.
error-cross-site-title = Sent from another site
error-cross-site = This form was sent from another site, so nothing was done. If it was you, open the page here and send it again.
error-not-found-title = Not found
error-not-found = There is nothing at this address.
error-no-planet-title = No planet
error-no-planet = You have no planet in this round.
error-link-spent-title = This link no longer works
error-link-spent = It has been used, has expired, or was not copied whole. Ask the admin for a new one.
error-wrong-method-title = Not possible here
error-wrong-method = This address does not take that kind of request.
error-incomplete-title = The form did not arrive
error-incomplete = The connection broke off or was too slow, so nothing was done. Go back and send it again.
error-too-large-title = Too much
error-too-large = A form may hold at most { $max } bytes, so nothing was done.
error-too-many-fields-title = Too many fields
error-too-many-fields = Nothing was done. A form or an address can have at most { $max } fields.
error-not-a-form-title = Not a form
error-not-a-form = Send the values as application/x-www-form-urlencoded.
error-rate-limited-title = Too many tries
error-rate-limited = Nothing was done. Try again in { $wait }.
error-busy-title = The server is busy
error-busy = Nothing was done. Try again in { $wait }.
error-outage-title = The server cannot use its database
error-outage = Its log tells the admin why. Send the same form again later: it will count only once.
error-internal-title = Something went wrong
error-internal = The fault is the server's, and is in its log. It is safe to send the same form again: it will count only once.

nav-more = More
forecast-update = Update the forecast
