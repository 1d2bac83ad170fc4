-- The attacks that are on their way to the planets of one galaxy,
SELECT f.target - $first, f.attacks_at, f.owner, f.slot
FROM planets AS p CROSS JOIN fleets AS f
WHERE p.round_id = $round AND p.cluster = $cluster AND p.galaxy = $galaxy
    AND f.target = p.id AND f.attacks_at IS NOT NULL AND f.is_under_way = 1
UNION ALL
-- and to those of one alliance. A planet in both has each of its attacks listed twice.
SELECT f.target - $first, f.attacks_at, f.owner, f.slot
FROM members AS m CROSS JOIN fleets AS f
WHERE m.round_id = $round AND m.alliance = $alliance
    AND f.target = m.id AND f.attacks_at IS NOT NULL AND f.is_under_way = 1
