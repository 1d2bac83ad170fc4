stock-ore = Holz
stock-crystal = Eisen
stock-alloy = Teer
amount-ore = { $count } Holz
amount-crystal = { $count } Eisen
amount-alloy = { $count } Teer
asteroids-ore = { $count } { $count ->
        [1] Holzeiland
       *[other] Holzeilande
    }
asteroids-crystal = { $count } { $count ->
        [1] Eiseneiland
       *[other] Eiseneilande
    }
asteroids-supplies = { $count } { $count ->
        [1] Vorratseiland
       *[other] Vorratseilande
    }
size = Eilande
stat-ore_income = { $change } Holzertrag
stat-crystal_income = { $change } Eisenertrag
stat-refining = { $change } gebrannter Teer
stat-ore_storage = { $change } Lager für Holz
stat-crystal_storage = { $change } Lager für Eisen
stat-alloy_storage = { $change } Lager für Teer
stat-prospecting = { $change } Erkundung
stat-energy_rate = { $change } Gold pro Tick
stat-energy_cap = { $change } Platz für Gold
stat-shield = { $change } Prozent Panzerung durch Forts
stat-shield_drain = { $change } Sold der Forts
stat-jamming = { $change } Patrouillenstärke
stat-jammer_drain = { $change } Sold der Patrouillen
stat-sensors = { $change } Ausgucke
tab-prospect = Erkunden
tab-foundries = Teeröfen
tab-energy = Gold
tab-scans = Späher
tab-galaxy = Atoll
tab-archive = Späharchiv
tab-galaxies = Atolle
tab-galaxy-board = Atollforum
about-planets = Inseln
join-button = Insel besiedeln
field-planet = Name deiner Insel
field-ruler = Name ihres Herrschers
join-ruler-hint = { field-ruler-hint } Bleibt das Feld leer, heißt der Herrscher wie die Insel.
store-starved = Leer: Die Teeröfen nehmen alles.
source-planet = Insel
source-asteroids = { $count } { $count ->
        [1] Eiland
       *[other] Eilande
    } × { $each }
flow-unused = Nicht gebrannt
flow-refined = In die Teeröfen
prospect-lead = Eilande liefern für den Rest der Runde bei jedem Tick Rohstoffe. Jedes ist etwas schwerer zu finden als das vorige, und der Fortschritt zum nächsten bleibt erhalten.
expeditions-lead = Schick ein Schiff über den Rand der Karten hinaus. Vielleicht kommt es mit Rohstoffen zurück, mit dem Anspruch auf ein Eiland oder nur mit einer Geschichte. Die Funde wachsen mit der Produktion deiner Insel.
foundries-lead = Teeröfen brennen aus { $ore } Holz 1 Teer. Drossle sie, um Holz für den Bau zu sparen.
foundries-none = Du hast noch keinen Teerofen. Eingestellt sind { $percent } %.
foundries-working = Bei { $percent } % machen sie pro Tick aus { $ore } Holz { $alloy } Teer.
foundries-starved = Bei { $percent } % wollen sie mehr Holz, als da ist: Sie nehmen alle { $ore } und machen { $alloy } Teer.
foundries-blocked = Sie sind auf { $percent } % eingestellt, aber im Lager ist nur noch Platz für { $alloy } Teer.
energy-lead = Gold kommt ständig herein und bezahlt Späher. Geht es aus, ziehen erst die Patrouillen und dann die Mannschaften der Forts ab, bis es für den Rest reicht. Sie bleiben unbesetzt, bis du sie wieder besetzt.
energy-on = Besetzt
energy-off = Unbesetzt
energy-switch-on = Besetzen
energy-switch-off = Abziehen
energy-shields = Solange sie besetzt sind, haben alle Verteidiger { $strength } % mehr Panzerung. Sie kosten { $drain } Gold pro Tick.
energy-jammers = Solange sie besetzt sind, empfangen sie Späher mit einer Patrouillenstärke von { $strength }. Sie kosten { $drain } Gold pro Tick.
consumer-name = { $consumer ->
    [shields] Forts
   *[jammers] Patrouillen
}
consumer-shields = Forts
consumer-jammers = Patrouillen
news-founded = Deine Insel bei { $at } ist besiedelt.
news-prospected = Du hast { $turns } { $turns ->
        [1] Zug
       *[other] Züge
    } lang die See erkundet{ $count ->
        [0] {" "}und bist dem nächsten Eiland näher.
       *[other] {"."} Gefunden: { $found }.
    }
news-foundries = Die Teeröfen sind auf { $percent } % eingestellt.
news-switched-on = Die { consumer-name } sind besetzt.
news-switched-off = Die { consumer-name } sind nicht mehr besetzt.
news-blackout = Das Gold ging aus, und die { consumer-name } sind nicht mehr besetzt.
field-search = Insel, Herrscher oder Koordinaten
rankings-caption = { $tick ->
        [0] Die Rangliste wird bei jedem Tick erstellt
       *[other] Nach Tick { $tick }
    }
rankings-planet = Insel
rankings-none = Noch wurde keine Insel besiedelt.
rankings-no-match = Keine Insel und kein Herrscher hat ein Wort im Namen, das mit „{ $search }“ beginnt.
rankings-own = Meine Insel finden
tab-planet = Insel
