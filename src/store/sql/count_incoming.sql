-- The attacks that are on their way to the planets of one galaxy.
SELECT p.planet, COUNT(*), MIN(f.attacks_at)
FROM planets AS p
JOIN fleets AS f ON f.target = p.id
WHERE p.round_id = $round AND p.cluster = $cluster AND p.galaxy = $galaxy
  AND f.attacks_at IS NOT NULL
  AND f.is_under_way = 1
GROUP BY p.planet
