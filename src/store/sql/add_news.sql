INSERT
OR FAIL -- SQLite only
INTO news (round_id, era, planet, sequence, tick, events)
SELECT $round, $era, CAST(value ->> 0 AS BIGINT), $sequence, $tick, value ->> 1
FROM json_rows($news)
