INSERT INTO scans (round_id, owner, number, ruleset_hash, content)
SELECT $round, CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT), $ruleset, value ->> 2
FROM json_rows($scans)
