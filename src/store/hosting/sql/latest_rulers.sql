-- The last people to have joined a round, each with whether they have been here lately.
SELECT r.planet,
    EXISTS (SELECT 1 FROM active_days AS d WHERE d.account_id = r.account_id AND d.day >= $since)
FROM rulers AS r
WHERE r.round_id = $round AND r.account_id IS NOT NULL
ORDER BY r.planet DESC
LIMIT $limit
