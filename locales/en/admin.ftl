admin-title = Admin
admin-mail-outage = No mail has gone out since { $since }. Each mail is tried again every few minutes, for two days. The last try gave:
admin-manage = Manage
admin-visit = See it as a player
admin-public-game = A player's public game
admin-private-game = A player's private game
admin-incidents = Errors
admin-ticks = Latest ticks
admin-ran-at = Ran at

## Creating a round

new-round-title = New round
new-round-button = Create the round
field-round-name = Name
field-schedule = Schedule
field-timezone = Time zone
field-timezone-hint = An IANA name such as Europe/Berlin.
field-length = Length in ticks
field-length-hint = 1,176 hourly ticks are seven weeks.
field-start = Start
start-now = At once
start-at = At a set time
start-lobby = When I say so: players wait in a lobby
field-start-at = The set time
field-start-at-hint = In the round's time zone. Players can join before it.
field-access = Who can join
access-open = Anyone
access-invitation = By invitation
field-ruleset = Rules
presets-title = Start from
presets-hint = A preset sets the schedule, the length and the rules. All else stays as you have typed it.
preset-classic = Classic (hourly, 7 weeks)
preset-speed = Speed (4 hours)
preset-evenings = Evenings (2 weeks)
preset-league = League (twice a week)
preset-daily = Daily (10 weeks)
field-bots = Bots
field-bots-hint = They join first, in all personalities.
field-bot-strength = Strength of the bots
field-catch-up = Missed ticks to make up
field-catch-up-hint = A number, or “all”. If an outage misses more than this, the round ends later instead.

preview-button = Preview
preview-caption = The next ticks on this schedule, and the last
preview-tick = Tick
preview-utc = UTC

problem-time = Enter a date and a time, such as 2027-03-27 18:00.
problem-time-dst = The clocks change then, so that time comes twice or not at all. Pick another.
problem-time-past = That time has passed.
problem-time-unused = To start at this time, pick “At a set time” above. Otherwise clear this field.
problem-ruleset = Pick a ruleset that passes its check.
problem-confirm = To end the round, the field “confirm” must say “end”.

## Steering a round

control-start = Start now
control-pause = Pause
control-resume = Resume
control-tick = Tick now
control-reschedule = Change the schedule
control-edit = Name and access
control-edit-upcoming = Name, start and access
control-edit-zone = In the round's time zone, { $zone }.
control-edit-access = Whoever has joined stays in the round.
control-edit-button = Save the changes
control-extend = Extend the round
control-end = End the round
control-end-lead = Stops the round now, before its last tick.
control-delete = Delete the round
control-rules = Change the rules
control-rules-lead = The round is played under { $name }. New rules may add and change things, but remove none. Players are shown what differs.
control-rules-keep = As they are
control-rules-copy = Edit a copy of its ruleset
control-repeat = Repeat the round
control-repeat-button = Save
field-note = Note to the players
control-invite = Make a link
control-withdraw = Withdraw
field-more-ticks = Ticks to add
field-uses = How many people may use it
invitations-title = Invitations
invitations-open = Anyone can join this round, with a link or without.
invitation-terms = Good for { $count } more until { $time }

notice-created = The round is created.
notice-start = The round has started.
notice-pause = The round is paused.
notice-resume = The round is running again.
notice-tick = The tick has run.
notice-reschedule = The schedule is changed.
notice-edit = The changes are saved.
notice-extend = The round is extended.
notice-end = The round has ended.
notice-delete = The round is deleted.
notice-rules = The rules are changed, and the players are told.
notice-repeat = It is saved.
notice-invite = The invitation is made. Copy its link now: it is not shown again.
notice-withdraw = The invitation is withdrawn.
refusal-round-has-started = The round has started meanwhile, so its start cannot be changed. Nothing was saved.
refusal-round-is-under-way = A round that is under way cannot be deleted. End it first.
refusal-round-was-played = The round has been played, so its results would be lost. To delete them too, use the button on its page, or --with-results on the command line.
refusal-series-has-moved-on = { $next } follows this round already. Set the repetition there.

## Rulesets

rulesets-title = Rulesets
rulesets-sound = { $name } is sound: { $factions } factions, { $structures } structures, { $technologies } technologies, { $ships } ships
rulesets-edit = Open in the editor
rulesets-download = Download
rulesets-delete = Delete
rulesets-save = Check and save
rulesets-example =
    extends = "classic"
    name = "House rules"
    fair_play.protection_ticks = 48
field-ruleset-name = Save as
field-ruleset-name-hint = Saving under a name replaces what had it. Rounds keep their own copies.
field-toml = Ruleset
field-toml-hint = In TOML. With “extends”, state only what differs. The classic ruleset explains every key.
notice-saved = The ruleset is sound, and saved.
notice-forgotten = The ruleset is deleted.

## Password resets

reset-link-title = Reset a password
reset-link-lead = Make a link with which a player sets a new password. Whoever has the link has the account, so be sure who is asking.
reset-link-button = Make the link
reset-link-done = Copy this link now: it is not shown again. It works once, within { $lifetime }.
field-account = Account name

## Placement

twists-of = These are the twists of { $ruleset }. After you choose another ruleset, the preview lists its own.
field-draws = Twists drawn by chance
field-draws-hint = Each round of a series draws others. Chosen and drawn together, a round has at most two.
problem-twists = A round has at most two twists, chosen and drawn together.
field-placement = Placement
placement-mixed = Mixed
placement-mixed-about = Bots and people share galaxies. In the stock rulesets the first few fill side by side, so that even two people can fight.
placement-together = Together
placement-together-about = People share galaxies of their own, against the bots. Planets in one galaxy cannot fight each other.
placement-rivals = Rivals
placement-rivals-about = No two people share a galaxy, and alliances are small.
rulesets-outdated = It extends the stock ruleset of an earlier release, because it does not fit the present one: { $fault }

## Steps that ask first

confirm-end = End { $name } now?
confirm-end-results = It stops at tick { $tick } of { $last }. The rankings become final, and its seed and the players’ account names are published.
confirm-end-unplayed = It has had no tick, so it will have no results.
confirm-end-series-stops = Its series ends with it.
confirm-end-series-goes-on = The next round of its series opens.
confirm-end-undo = Only a rewind undoes this.
confirm-delete-round = Delete { $name }?
confirm-delete-round-lost = The round is lost for good, with its posts and mail. It has { $planets }.
confirm-delete-round-results = Its results and awards leave the hall of fame, the players’ records and the standings of its series. It no longer counts for any rating.
confirm-delete-ruleset = Delete the ruleset { $name }?
confirm-delete-ruleset-lost = Its text is lost, unless you have downloaded it. Rounds that use it keep their own copies.
