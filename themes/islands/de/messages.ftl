galaxy-board-lead = Für die Inseln deines Atolls und für alle, die später dazukommen.
field-addressee-hint = Der Name eines Herrschers oder einer Insel oder deren Koordinaten.
refusal-no-such-ruler = Kein Herrscher und keine Insel jener Runde hat diesen Namen oder diese Koordinaten.
