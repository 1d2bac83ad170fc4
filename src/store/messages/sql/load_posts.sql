-- A post by a ruler never shows its account. Only what the staff write under their own names is marked
-- as theirs, and that cannot be blocked.
SELECT p.id, p.author, p.planet,
    CASE WHEN p.planet IS NULL THEN a.name ELSE r.ruler_name END,
    p.planet IS NULL AND a.role <> 'player',
    p.body, p.created_at
FROM posts AS p
JOIN accounts AS a ON a.id = p.author
LEFT JOIN rulers AS r ON r.round_id = p.round_id AND r.planet = p.planet
WHERE p.board = $board AND p.id <= $from AND (
    p.planet IS NULL OR NOT EXISTS (SELECT 1 FROM blocks WHERE account_id = $reader AND blocked = p.author)
)
ORDER BY p.id DESC
LIMIT $limit OFFSET $offset
