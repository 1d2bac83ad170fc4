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
WHERE true
ON CONFLICT (owner, slot) DO UPDATE
SET target = excluded.target, cluster = excluded.cluster, galaxy = excluded.galaxy,
    attacks_at = excluded.attacks_at, is_under_way = excluded.is_under_way
-- Most have not changed, and their pages then need no writing.
WHERE (fleets.target, fleets.cluster, fleets.galaxy, fleets.attacks_at, fleets.is_under_way)
    IS DISTINCT FROM (excluded.target, excluded.cluster, excluded.galaxy, excluded.attacks_at, excluded.is_under_way)
