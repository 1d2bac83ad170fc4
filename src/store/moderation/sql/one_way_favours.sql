SELECT a.id, a.name, b.id, b.name,
    (SELECT COUNT(*) FROM households WHERE (account_id, other) IN ((a.id, b.id), (b.id, a.id))) = 2,
    f.times, o.name
FROM rounds AS o
JOIN favours AS f ON f.round_id = o.id AND f.kind = $kind
JOIN rulers AS giver ON giver.round_id = o.id AND giver.planet = f.giver
JOIN rulers AS taker ON taker.round_id = o.id AND taker.planet = f.taker
JOIN accounts AS a ON a.id = giver.account_id
JOIN accounts AS b ON b.id = taker.account_id
LEFT JOIN favours AS back
    ON back.round_id = o.id AND back.kind = f.kind AND back.giver = f.taker AND back.taker = f.giver
WHERE o.phase <> 'ended' AND f.times >= $times AND COALESCE(back.points, 0) < f.points / 5
ORDER BY f.points DESC, a.id, b.id
LIMIT $limit
