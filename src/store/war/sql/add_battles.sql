INSERT
OR FAIL -- SQLite only
INTO battles (round_id, tick, host, ruleset_hash, report)
SELECT $round, $tick, CAST(value ->> 0 AS BIGINT), $ruleset, unhex(value ->> 1)
FROM json_rows($battles)
