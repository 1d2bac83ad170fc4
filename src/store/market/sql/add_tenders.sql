INSERT INTO tenders (owner, pair, round_id, direction, price, amount, last_tick)
SELECT
    $first + CAST(value ->> 0 AS BIGINT),
    value ->> 1,
    $round,
    value ->> 2,
    CAST(value ->> 3 AS BIGINT),
    CAST(value ->> 4 AS BIGINT),
    CAST(value ->> 5 AS BIGINT)
FROM json_rows($tenders)
