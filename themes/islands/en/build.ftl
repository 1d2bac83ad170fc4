outcome-ore = timber
outcome-crystal = iron
outcome-alloy = tar
outcome-ore_income = { $change } timber a tick
outcome-crystal_income = { $change } iron a tick
outcome-refining = { $change } tar and { $ore } timber a tick at full heat
outcome-prospecting = { $change }% from each turn of exploring
outcome-energy_rate = { $change } gold a tick
outcome-energy_cap = { $change } room for gold
outcome-shield = { $change }% armour for defenders while the forts are manned
outcome-shield_drain = { $change } gold a tick to man them
outcome-jamming = { $change } patrol strength against scouts
outcome-jammer_drain = { $change } gold a tick to man the patrols
outcome-sensors = { $change } { $count ->
        [1] lookout
       *[other] lookouts
    }
