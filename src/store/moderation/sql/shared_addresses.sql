-- Pairs of accounts that have been seen on the same networks, households last. A network with more
-- than `crowd` accounts is a school or a provider, and says nothing.
SELECT a.id, a.name, b.id, b.name,
    (SELECT COUNT(*) FROM households WHERE (account_id, other) IN ((a.id, b.id), (b.id, a.id))) = 2,
    COUNT(*), ''
FROM (SELECT hash FROM addresses GROUP BY hash HAVING COUNT(*) BETWEEN 2 AND $crowd) AS shared
JOIN addresses AS x ON x.hash = shared.hash
JOIN addresses AS y ON y.hash = shared.hash AND y.account_id > x.account_id
JOIN accounts AS a ON a.id = x.account_id
JOIN accounts AS b ON b.id = y.account_id
GROUP BY a.id, a.name, b.id, b.name
ORDER BY 5, MAX(y.seen_at) DESC, a.id, b.id
LIMIT $limit
