galaxy-board-lead = For the islands of your atoll, and for those that join it later.
field-addressee-hint = The name of a ruler or an island, or its coordinates.
refusal-no-such-ruler = No ruler or island of that round has this name or these coordinates.
