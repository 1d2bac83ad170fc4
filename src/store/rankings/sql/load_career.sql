-- How an account has finished in each public round, newest first.
SELECT f.round_id, o.name, o.planets, f.planet, r.planet_name, f.rank, f.score,
    EXISTS (
        SELECT 1 FROM members AS m JOIN planets AS p ON p.id = m.id
        WHERE m.round_id = o.id AND m.alliance = o.victor AND p.planet = f.planet
    )
FROM rulers AS r
JOIN results AS f ON f.round_id = r.round_id AND f.planet = r.planet
JOIN rounds AS o ON o.id = r.round_id
WHERE r.account_id = $account AND o.owner IS NULL
ORDER BY f.round_id DESC
