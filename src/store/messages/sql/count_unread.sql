-- For each of some boards, the posts that an account has yet to read, counted up to `max`.
SELECT (
    SELECT COUNT(*) FROM (
        SELECT 1 FROM (
            SELECT author, planet, round_id FROM posts
            WHERE board = boards.value ->> 0 AND id > COALESCE(
                (SELECT read_up_to FROM read_marks WHERE account_id = $account AND board = boards.value ->> 0), 0
            )
            ORDER BY id DESC
            LIMIT $searched
        ) AS newest
        WHERE newest.author <> $account
            AND (newest.planet IS NULL OR NOT EXISTS (
                SELECT 1 FROM blocks
                WHERE account_id = $account AND blocked = newest.author AND round_id = newest.round_id
            ))
        LIMIT $max
    ) AS unread
)
FROM json_rows($boards) AS boards
