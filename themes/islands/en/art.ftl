portrait-own = Your island. Levels of structures: { $structures }. Islets: { $asteroids }.
portrait-other = An island. Islets around it: { $asteroids }.
portrait-unclaimed = A green island among its islets
