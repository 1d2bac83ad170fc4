agenda-blackout = Gold runs out
task-shields = Man the forts
task-turns-find = { $count ->
        [0] a step towards the next islet
        [1] 1 new islet
       *[other] { $count } new islets
    }
use-prospect = Explore
use-prospect_ore = Explore for timber
use-prospect_crystal = Explore for iron
use-prospect_supplies = Explore for supplies
use-overtime_ore = Overtime on timber
use-overtime_crystal = Overtime on iron
task-turns-loot = More islets are more loot, and can turn the coming battle against you.
