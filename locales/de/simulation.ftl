simulation-title = Simulation
simulation-summary = { $ruleset }: { $rounds } { $rounds ->
    [1] Runde
   *[other] Runden
} mit { $bots } Bots über { $ticks } Ticks. Raubzüge: { $battles }. Schlachten um Orte: { $sites }. Geschäfte: { $trades }. In einer Allianz: { $allied } %. Punkte im Mittel: { $score }.
simulation-never = Nie gebaut: { $items }.
simulation-late = Im letzten Zehntel bekamen { $structures } % der Planeten neue Gebäude, { $technologies } % Technologien und { $ships } % Schiffe. Ungenutzte Rohstoffe machen { $unspent } % der Endpunktzahl aus.
simulation-digest = Prüfsumme: { $digest }
simulation-factions = Nach Fraktion
simulation-personalities = Nach Charakter
simulation-hard = Nach Charakter, nur schwere Bots
simulation-strengths = Nach Stärke
simulation-rhythms = Punkte danach, wie oft ein Bot vorbeischaut
simulation-growth = Punkte im Mittel
simulation-sizes = Asteroiden im Mittel
simulation-fleets = Flottenwert im Mittel
simulation-usage = Anteil der Planeten, die es jeweils gebaut haben

tournament-thoughtful = Durchdachte Strategien, bei zwei Besuchen am Tag
tournament-one-trick = Strategien mit einem einzigen Trick
tournament-measures = Kennzahlen
measure-trick_score = Mittlere Punkte des besten Tricks, gemessen an der besten durchdachten Strategie
measure-trick_wins = Runden, die der erfolgreichste Trick gewinnt
measure-ways_score = Mittlere Punkte des Schwächsten von raider, turtle und miner, gemessen am Besten
measure-ways_wins = Runden, die der seltenste Sieger der drei gewinnt
measure-bloodless = Kämpfe, die keine Seite ein Schiff kosten
measure-halfway = Runden, die der Führende zur Halbzeit gewinnt
measure-setback = Endstand nach einem Rückschlag zur Halbzeit, gemessen am unversehrten Zwilling
measure-rhythm = Punkte bei zwei Besuchen am Tag, gemessen an einem Besuch in jedem Tick
measure-factions = Mittlere Punkte der schwächsten Fraktion, gemessen an der stärksten
measure-met = erfüllt
measure-missed = verfehlt

column-measured = Gemessen
column-asked = Verlangt
column-verdict = Ergebnis
column-score = Punkte
column-percent = %
column-size = Asteroiden
column-experience = Erfahrung
column-renown = Ansehen
column-ships = Flotte
column-taken = Erbeutet
column-wins = Siege
column-every-tick = Jeden Tick
column-twice-a-day = Zweimal am Tag
column-miner = Bergmann
column-raider = Räuber
column-turtle = Igel
column-trader = Händler
column-opportunist = Opportunist
