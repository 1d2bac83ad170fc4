control-correct = Correct an island
field-changes-hint = One a line, such as stocks.ore+500 (timber), asteroids.crystal=40 (iron islets), turns-10, ships.KEY+3 or levels.KEY=2. There are also stocks.alloy (tar), energy (gold) and experience.
notice-correct = The island is corrected, and its player is told.
refusal-no-such-field = An island has no “{ $field }”. There are stocks.ore (timber), asteroids.ore (timber islets) and their like, turns, energy (gold), experience, and ships.KEY and levels.KEY with the keys of the ruleset.
news-corrected = An admin has corrected your island: { $field } from { $from } to { $to }.
corrected-stocks-ore = timber
corrected-stocks-crystal = iron
corrected-stocks-alloy = tar
corrected-asteroids-ore = timber islets
corrected-asteroids-crystal = iron islets
corrected-asteroids-supplies = supply islets
corrected-energy = gold
audit-correct = Corrected an island
