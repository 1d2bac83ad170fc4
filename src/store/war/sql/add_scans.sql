INSERT INTO scans (round_id, owner, number, alliance, target, sequence, ruleset_hash, content)
SELECT
    $round,
    CAST(value ->> 0 AS BIGINT),
    CAST(value ->> 1 AS BIGINT),
    CAST(value ->> 2 AS BIGINT),
    CAST(value ->> 3 AS BIGINT),
    $sequence,
    $ruleset,
    value ->> 4
FROM json_rows($scans)
