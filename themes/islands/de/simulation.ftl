simulation-late = Im letzten Zehntel bekamen { $structures } % der Inseln neue Gebäude, { $technologies } % Technologien und { $ships } % Schiffe. Ungenutzte Rohstoffe machen { $unspent } % der Endpunktzahl aus.
simulation-sizes = Eilande im Mittel
simulation-usage = Anteil der Inseln, die es jeweils gebaut haben
measure-ways_score = Mittlere Punkte des Schwächsten von Räuber, Igel und Holzfäller, gemessen am Besten
column-size = Eilande
column-miner = Holzfäller
