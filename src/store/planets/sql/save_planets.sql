INSERT
OR FAIL -- SQLite only
INTO planets (id, round_id, planet, cluster, galaxy, slot, faction, timer_moment, holdings, experience)
SELECT $first + CAST(value ->> 0 AS BIGINT),
       $round,
       CAST(value ->> 0 AS BIGINT),
       CAST(value ->> 1 AS BIGINT),
       CAST(value ->> 2 AS BIGINT),
       CAST(value ->> 3 AS BIGINT),
       value ->> 4,
       CAST(value ->> 5 AS BIGINT),
       substr($holdings, CAST(value ->> 6 AS INTEGER), CAST(value ->> 7 AS INTEGER)),
       CAST(value ->> 8 AS BIGINT)
FROM json_rows($planets)
WHERE true -- SQLite would otherwise read the next line as part of a join.
ON CONFLICT (id) DO UPDATE SET holdings = excluded.holdings, timer_moment = excluded.timer_moment,
    experience = excluded.experience
WHERE planets.holdings <> excluded.holdings
