-- For each of some boards, the posts that an account has yet to read, counted up to `most`.
SELECT (
    SELECT COUNT(*) FROM (
        SELECT 1 FROM posts AS p
        WHERE p.board = boards.value ->> 0
            AND p.id > COALESCE(
                (SELECT read_up_to FROM read_marks WHERE account_id = $account AND board = boards.value ->> 0), 0
            )
            AND p.author <> $account
            AND (p.planet IS NULL OR NOT EXISTS (
                SELECT 1 FROM blocks WHERE account_id = $account AND blocked = p.author AND round_id = p.round_id
            ))
        LIMIT $max
    ) AS unread
)
FROM json_rows($boards) AS boards
