-- Each account with its latest rating. Diesel cannot join a table to a grouping of itself.
SELECT a.id, a.name, career.games, career.wins, r.mean, r.deviation
FROM (
    SELECT MAX(id) AS latest, COUNT(*) AS games, COUNT(CASE WHEN place = 1 THEN 1 END) AS wins
    FROM ratings WHERE is_arena = ($is_arena = 1) GROUP BY account_id
) AS career
JOIN ratings AS r ON r.id = career.latest
JOIN accounts AS a ON a.id = r.account_id
WHERE a.ban_reason IS NULL
ORDER BY r.mean DESC, a.id
LIMIT $limit OFFSET $offset
