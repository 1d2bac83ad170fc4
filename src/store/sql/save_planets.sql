INSERT
OR FAIL -- SQLite only
INTO planets (id, round_id, planet, cluster, galaxy, slot, faction, holdings)
SELECT $first + CAST(value ->> 0 AS BIGINT),
       $round,
       CAST(value ->> 0 AS BIGINT),
       CAST(value ->> 1 AS BIGINT),
       CAST(value ->> 2 AS BIGINT),
       CAST(value ->> 3 AS BIGINT),
       value ->> 4,
       unhex(value ->> 5)
FROM json_rows($planets)
WHERE true -- SQLite would otherwise read the next line as part of a join.
ON CONFLICT (id) DO UPDATE SET holdings = excluded.holdings
WHERE planets.holdings <> excluded.holdings
