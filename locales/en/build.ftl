
## What one more level would do

outcome-ore = ore
outcome-crystal = crystal
outcome-supplies = supplies
outcome-alloy = alloy
outcome-room = { $change } room for { $stocks }
outcome-payback = pays for itself in { ticks }
outcome-no-payback = does not pay for itself in this round
outcome-ore_income = { $change } ore a tick
outcome-crystal_income = { $change } crystal a tick
outcome-supplies_income = { $change } supplies a tick
outcome-refining = { $change } alloy and { $ore } ore a tick at full power
outcome-turn_rate = { $change } { $count ->
        [1] turn
       *[other] turns
    } a tick
outcome-turn_cap = { $change } { $count ->
        [1] turn
       *[other] turns
    } that you can save up
outcome-construction_speed = { $change }% time to build
outcome-research_speed = { $change }% time to research
outcome-shipyard_speed = { $change }% time to build ships
outcome-prospecting = { $change }% from each turn of prospecting
outcome-overtime = { $change }% from overtime
outcome-expeditions = { $change }% from expeditions
outcome-energy_rate = { $change } energy a tick
outcome-energy_cap = { $change } room for energy
outcome-shield = { $change }% armour for defenders while the shields are on
outcome-shield_drain = { $change } energy a tick to run them
outcome-jamming = { $change } jamming against probes
outcome-jammer_drain = { $change } energy a tick to run the jammers
outcome-sensors = { $change } { $count ->
        [1] sensor
       *[other] sensors
    }

## Why something is suggested

reason-title = Suggested
reason-storage = Your store of { $stock } is too small.
reason-shortage = What you lack most is { $stock }.
reason-payback = Among the quickest to pay off.
reason-opens = It leads to { $item }.
reason-cheapest = Cheap, and it counts for your score.

## Several orders at once

offer-order = Order
offer-up-to = Order up to level { $level }
offer-total = In all { $cost }, and { ticks }.
offer-needs = First it needs { $items }.
offer-with-needs = Order all { $count }
offer-first-steps = Order the first { $count ->
        [1] one
       *[other] { $count }
    }
offer-opens = Leads to { $items }.
queue-help = How the queue works
problem-nothing-chosen = Tick at least one thing to order.

offer-effects = By the rules: { $effects }
