pair-crystal-ore = Eisen gegen Holz
pair-supplies-ore = Vorräte gegen Holz
pair-supplies-crystal = Vorräte gegen Eisen
pair-alloy-ore = Teer gegen Holz
pair-alloy-crystal = Teer gegen Eisen
pair-alloy-supplies = Teer gegen Vorräte
aid-lead = Atollnachbarn und Verbündete können einander Rohstoffe geben. Innerhalb von { $ticks } Ticks kann eine Insel { $percent } % ihres Werts erhalten, von allen Gebern, Kassen und Schnäppchen am Markt zusammen. Du kannst noch Rohstoffe im Wert von { $left } erhalten.
aid-nobody = Du hast noch keine Atollnachbarn oder Verbündeten.
