-- The attacks that are on their way to the planets of one galaxy and of one alliance.
SELECT target - $first, COUNT(*), MIN(attacks_at)
FROM fleets
WHERE target IN (
        SELECT id FROM planets WHERE round_id = $round AND cluster = $cluster AND galaxy = $galaxy
        UNION ALL
        SELECT id FROM members WHERE round_id = $round AND alliance = $alliance
    )
    AND attacks_at IS NOT NULL
    AND is_under_way = 1
GROUP BY target
