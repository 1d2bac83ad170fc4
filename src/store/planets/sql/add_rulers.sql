INSERT INTO rulers (round_id, planet, account_id, planet_name, ruler_name)
SELECT $round, CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT), value ->> 2, value ->> 3
FROM json_rows($rulers)
