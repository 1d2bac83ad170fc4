portrait-own = Your planet. Levels of structures: { $structures }. Asteroids: { $asteroids }.
portrait-other = A planet. Asteroids in its ring: { $asteroids }.
portrait-unclaimed = A green planet with a ring of asteroids
battle-picture = The attackers on the left and the defenders on the right, with their wrecks. The tables below have the numbers.

tree-title = The tree of technologies
tree-done = known
tree-ordered = ordered
tree-open = open
tree-later = later
tree-closed = ruled out
tree-hint = A dotted line is a further requirement.

tree-choice = a choice
