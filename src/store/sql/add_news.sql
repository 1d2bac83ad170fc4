INSERT INTO news (round_id, planet, sequence, tick, events)
SELECT $round, CAST(value ->> 0 AS BIGINT), $sequence, $tick, value ->> 1
FROM json_rows($news)
