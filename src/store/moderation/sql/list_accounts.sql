-- An account of exactly that name comes first, and then the newest.
-- An account matches by its own name, or by that of a ruler or planet outside practice.
SELECT a.id, a.name, a.role, a.created_at,
    (SELECT MAX(d.day) FROM active_days AS d WHERE d.account_id = a.id),
    a.is_waiting, COALESCE(a.muted_until, 0) > $now, a.ban_reason IS NOT NULL
FROM accounts AS a
WHERE (a.small_look LIKE $pattern ESCAPE '!' OR a.id IN (
        SELECT r.account_id
        FROM name_looks AS l
        JOIN rulers AS r ON r.round_id = l.round_id AND r.planet = l.planet
        JOIN rounds ON rounds.id = r.round_id
        WHERE l.look LIKE $pattern ESCAPE '!' AND rounds.owner IS NULL
    ))
    AND CASE $filter
        WHEN 'staff' THEN a.role <> 'player'
        WHEN 'waiting' THEN a.is_waiting
        WHEN 'muted' THEN a.muted_until > $now
        WHEN 'banned' THEN a.ban_reason IS NOT NULL
        ELSE true
    END
ORDER BY a.small_look = $look DESC, a.id DESC
LIMIT $limit OFFSET $offset
