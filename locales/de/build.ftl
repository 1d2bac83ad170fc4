
## What one more level would do

outcome-ore = Erz
outcome-crystal = Kristall
outcome-supplies = Vorräte
outcome-alloy = Legierung
outcome-room = { $change } Platz für { $stocks }
outcome-payback = macht sich in { ticks } bezahlt
outcome-no-payback = macht sich in dieser Runde nicht mehr bezahlt
outcome-ore_income = { $change } Erz pro Tick
outcome-crystal_income = { $change } Kristall pro Tick
outcome-supplies_income = { $change } Vorräte pro Tick
outcome-refining = { $change } Legierung und { $ore } Erz pro Tick bei voller Leistung
outcome-turn_rate = { $change } { $count ->
        [1] Zug
       *[other] Züge
    } pro Tick
outcome-turn_cap = { $change } { $count ->
        [1] Zug
       *[other] Züge
    } zum Ansparen
outcome-construction_speed = { $change } % Bauzeit
outcome-research_speed = { $change } % Forschungszeit
outcome-shipyard_speed = { $change } % Bauzeit für Schiffe
outcome-prospecting = { $change } % aus jedem Zug beim Schürfen
outcome-overtime = { $change } % aus Überstunden
outcome-expeditions = { $change } % aus Expeditionen
outcome-energy_rate = { $change } Energie pro Tick
outcome-energy_cap = { $change } Platz für Energie
outcome-shield = { $change } % Panzerung für Verteidiger, solange die Schilde an sind
outcome-shield_drain = { $change } Energie pro Tick für ihren Betrieb
outcome-jamming = { $change } Störstärke gegen Sonden
outcome-jammer_drain = { $change } Energie pro Tick für die Störsender
outcome-sensors = { $change } { $count ->
        [1] Sensor
       *[other] Sensoren
    }

## Why something is suggested

reason-title = Vorschlag
reason-storage = Dein Lager für { $stock } ist zu klein.
reason-shortage = Am meisten fehlt es dir an: { $stock }.
reason-payback = Zahlt sich mit am schnellsten aus.
reason-opens = Das führt zu: { $item }.
reason-cheapest = Günstig, und es zählt für deine Punkte.

## Several orders at once

offer-order = Bestellen
offer-up-to = Bis Stufe { $level } bestellen
offer-total = Zusammen { $cost } und { ticks }.
offer-needs = Vorher braucht es: { $items }.
offer-with-needs = Alle { $count } bestellen
offer-first-steps = { $count ->
        [1] Das erste
       *[other] Die ersten { $count }
    } bestellen
offer-opens = Führt zu: { $items }.
queue-help = So arbeitet die Warteschlange
problem-nothing-chosen = Wähle mindestens eine Sache zum Bestellen.

offer-effects = Nach den Regeln: { $effects }
