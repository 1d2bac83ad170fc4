outcome-ore = Holz
outcome-crystal = Eisen
outcome-alloy = Teer
outcome-ore_income = { $change } Holz pro Tick
outcome-crystal_income = { $change } Eisen pro Tick
outcome-refining = { $change } Teer und { $ore } Holz pro Tick bei voller Glut
outcome-prospecting = { $change } % aus jedem Zug beim Erkunden
outcome-energy_rate = { $change } Gold pro Tick
outcome-energy_cap = { $change } Platz für Gold
outcome-shield = { $change } % Panzerung für Verteidiger, solange die Forts besetzt sind
outcome-shield_drain = { $change } Gold pro Tick für ihren Sold
outcome-jamming = { $change } Patrouillenstärke gegen Späher
outcome-jammer_drain = { $change } Gold pro Tick für die Patrouillen
outcome-sensors = { $change } { $count ->
        [1] Ausguck
       *[other] Ausgucke
    }
