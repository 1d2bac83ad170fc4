agenda-blackout = Das Gold geht aus
task-shields = Forts besetzen
task-turns-find = { $count ->
        [0] ein Stück näher am nächsten Eiland
        [1] 1 neues Eiland
       *[other] { $count } neue Eilande
    }
use-prospect = Erkunden
use-prospect_ore = Holzeilande suchen
use-prospect_crystal = Eiseneilande suchen
use-prospect_supplies = Vorratseilande suchen
use-overtime_ore = Überstunden bei Holz
use-overtime_crystal = Überstunden bei Eisen
task-turns-loot = Mehr Eilande sind mehr Beute und können die kommende Schlacht gegen dich wenden.
