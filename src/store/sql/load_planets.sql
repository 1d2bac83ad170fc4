SELECT p.planet, p.cluster, p.galaxy, p.slot, p.faction, p.holdings,
       e.ore, e.crystal, e.supplies, e.alloy
FROM planets AS p
JOIN economies AS e ON e.round_id = p.round_id AND e.planet = p.planet
WHERE p.round_id = $round
  AND p.planet IN (SELECT CAST(value AS BIGINT) FROM json_rows($planets))
ORDER BY p.planet
