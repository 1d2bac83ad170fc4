-- The accounts that have most often been the best player of a public round, and then have most awards.
SELECT a.id, a.name, COUNT(CASE w.award WHEN 'player' THEN 1 END) AS wins, COUNT(*) AS honours
FROM awards AS w
JOIN rounds AS o ON o.id = w.round_id
JOIN rulers AS r ON r.round_id = w.round_id AND r.planet = w.planet
JOIN accounts AS a ON a.id = r.account_id
WHERE o.owner IS NULL
GROUP BY a.id, a.name
ORDER BY wins DESC, honours DESC, a.id
LIMIT $count
