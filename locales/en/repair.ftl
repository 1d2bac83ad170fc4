repair-title = Repair { $name }
repair-link = Correct or rewind

control-rewind = Rewind
control-rewind-lead = Takes the round back to just after a tick, and pauses it. All that players have done since is undone, and whoever joined since has to join again. Posts, mail, bans and deletions stay.
field-rewind-tick = Back to tick
field-from-start = Replay it from its start
field-from-start-about = For a round that is damaged or does not verify. A large one takes minutes.
problem-confirm-rewind = To rewind the round, the field “confirm” must say “rewind”.
notice-rewind = The round is rewound, and waits until you let it go on.
refusal-rewind-out-of-reach = This round can go back to a tick from { $min } to { $max }.
refusal-rewind-under-way = A rewind is under way already. Wait for it, and then look at the round.
refusal-record-cleared = The journal of this round is no longer kept.
refusal-rewound = The round has been rewound since you last looked, so nothing was done. Look again, and send it once more if it still makes sense.
alarm-rewound = The admins have taken this round back to tick { $tick }. What happened after that is undone.
audit-rewind = Rewound

control-correct = Correct a planet
field-changes = Changes
field-changes-hint = One a line, such as stocks.ore+500, asteroids.crystal=40, turns-10, ships.KEY+3 or levels.KEY=2. There are also energy and experience.
field-correct-reason = Reason
field-correct-reason-hint = For the audit log. The player is told the old and the new numbers.
problem-correction = Write each change as a field, then +, - or =, and then a number.
notice-correct = The planet is corrected, and its player is told.
refusal-no-such-field = A planet has no “{ $field }”. There are stocks.ore, asteroids.ore and their like, turns, energy, experience, and ships.KEY and levels.KEY with the keys of the ruleset.
refusal-field-out-of-range = { $field } is { $has }, and can be from 0 to { $max }.
news-corrected = An admin has corrected your planet: { $field } from { $from } to { $to }.
corrected-stocks-ore = ore
corrected-stocks-crystal = crystal
corrected-stocks-supplies = supplies
corrected-stocks-alloy = alloy
corrected-asteroids-ore = ore asteroids
corrected-asteroids-crystal = crystal asteroids
corrected-asteroids-supplies = supply asteroids
corrected-turns = turns
corrected-energy = energy
corrected-experience = experience points
audit-correct = Corrected a planet

incident-not_upgraded = Before tick { $tick }, the round could not be upgraded to this release, and it stands still ({ $time }). Rewind it if it has started, or else end it and open another.
refusal-not-upgraded = The round cannot go on, because its upgrade to this release fails: { $cause }
refusal-played-under-other-rules = This release can vouch for no tick of this round. It was played under the rules of an earlier release, which this one does not reproduce: { $difference }. Its whole journal is kept.
refusal-rewind-before-upgrade = That tick was played under the rules of an earlier release, which this one reproduces only up to tick { $max }. Go back that far or further. Ticks from { $min } on are played under this release, and can be returned to as well.

## Steps that ask first

confirm-rewind = Rewind { $name } to tick { $tick }?
confirm-rewind-play = This undoes { $ticks ->
        [1] 1 tick
       *[other] { $ticks } ticks
    } and { $commands ->
        [1] 1 command
       *[other] { $commands } commands
    } of players, and the names that they have given their groups since.
confirm-rewind-planets = { $count ->
        [1] 1 player has joined since, and has to join again.
       *[other] { $count } players have joined since, and have to join again.
    }
confirm-rewind-rules = It undoes the change of the rules to { $name } after tick { $tick }.
confirm-rewind-extension = It undoes the extension by { $count ->
        [1] 1 tick
       *[other] { $count } ticks
    } after tick { $tick }.
confirm-rewind-correction = It undoes the correction of { $name } after tick { $tick }: { $changes }.
confirm-rewind-results = The round loses its results, and leaves the hall of fame until it ends again.
confirm-rewind-next-waits = { $name }, which follows it, will not start by itself until this round has ended again.
confirm-rewind-next-runs = { $name }, which follows it, has started and goes on beside it.
confirm-rewind-undo = Only a backup can bring back what is undone.
