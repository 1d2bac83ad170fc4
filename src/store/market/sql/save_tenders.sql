INSERT
OR FAIL -- SQLite only
INTO tenders (owner, pair, round_id, direction, price, amount, last_tick)
SELECT
    $first + CAST(value ->> 0 AS BIGINT),
    value ->> 1,
    $round,
    value ->> 2,
    CAST(value ->> 3 AS BIGINT),
    CAST(value ->> 4 AS BIGINT),
    CAST(value ->> 5 AS BIGINT)
FROM json_rows($tenders)
WHERE true
ON CONFLICT (owner, pair) DO UPDATE
SET direction = excluded.direction, price = excluded.price, amount = excluded.amount, last_tick = excluded.last_tick
-- Most have not changed, and their pages then need no writing.
WHERE (tenders.direction, tenders.price, tenders.amount, tenders.last_tick)
    <> (excluded.direction, excluded.price, excluded.amount, excluded.last_tick)
