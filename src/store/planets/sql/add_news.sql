INSERT
OR FAIL -- SQLite only
INTO news (round_id, era, planet, sequence, is_reply, tick, events)
SELECT $round, $era, CAST(value ->> 0 AS BIGINT), $sequence, CAST(value ->> 1 AS BIGINT), $tick, value ->> 2
FROM json_rows($news)
