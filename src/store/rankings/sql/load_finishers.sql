-- A round's best few, and whoever else has an award. A deleted account leaves a planet without names.
SELECT f.planet, f.rank, f.score, f.size, r.planet_name, a.id, a.name, b.planet IS NOT NULL
FROM results AS f
LEFT JOIN rulers AS r ON r.round_id = f.round_id AND r.planet = f.planet
LEFT JOIN accounts AS a ON a.id = r.account_id
LEFT JOIN bots AS b ON b.round_id = f.round_id AND b.planet = f.planet
WHERE f.round_id = $round AND f.planet IN (
    SELECT planet FROM results WHERE round_id = $round AND rank <= $top
    UNION SELECT planet FROM awards WHERE round_id = $round
)
ORDER BY f.rank
