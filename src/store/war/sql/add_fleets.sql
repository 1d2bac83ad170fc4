INSERT
OR FAIL -- SQLite only
INTO fleets (owner, slot, target, cluster, galaxy, attacks_at, is_under_way)
SELECT $first + CAST(value ->> 0 AS BIGINT),
       CAST(value ->> 1 AS BIGINT),
       $first + CAST(value ->> 2 AS BIGINT),
       CAST(value ->> 3 AS BIGINT),
       CAST(value ->> 4 AS BIGINT),
       CAST(value ->> 5 AS BIGINT),
       CAST(value ->> 6 AS BIGINT)
FROM json_rows($fleets)
