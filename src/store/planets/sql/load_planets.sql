SELECT p.planet, p.cluster, p.galaxy, p.slot, p.faction, p.holdings,
       e.ore, e.crystal, e.supplies, e.alloy
-- With IN, SQLite would first build a table of the numbers. It keeps the order of a cross join.
FROM json_rows($planets) AS wanted
CROSS JOIN planets AS p
CROSS JOIN economies AS e
WHERE p.id = $first + CAST(wanted.value AS BIGINT) AND e.id = p.id
