-- Each player who has registered since then, with whether they were here on the next day, and their last day.
-- Whoever has no row for their first day came before days were noted, and is left out.
SELECT d.day,
    EXISTS (SELECT 1 FROM active_days AS n WHERE n.account_id = a.id AND n.day = d.day + $day_ms),
    (SELECT MAX(l.day) FROM active_days AS l WHERE l.account_id = a.id)
FROM accounts AS a
JOIN active_days AS d ON d.account_id = a.id AND d.day = a.created_at - a.created_at % $day_ms
WHERE a.created_at >= $since AND a.role = 'player'
