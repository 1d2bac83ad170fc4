SELECT p.planet, p.cluster, p.galaxy, p.slot, p.faction, p.holdings,
       e.ore, e.crystal, e.supplies, e.alloy
FROM planets AS p
JOIN economies AS e ON e.id = p.id
WHERE p.id IN (SELECT $first + CAST(value AS BIGINT) FROM json_rows($planets))
ORDER BY p.id
