INSERT
OR FAIL -- SQLite only
INTO economies (
    id, ore, crystal, supplies, alloy, points, size,
    ore_change, crystal_change, supplies_change, alloy_change, points_change, due_tick, is_moving
)
SELECT $first + CAST(value ->> 0 AS BIGINT),
       CAST(value ->> 1 AS BIGINT),
       CAST(value ->> 2 AS BIGINT),
       CAST(value ->> 3 AS BIGINT),
       CAST(value ->> 4 AS BIGINT),
       CAST(value ->> 5 AS BIGINT),
       CAST(value ->> 6 AS BIGINT),
       CAST(value ->> 7 AS BIGINT),
       CAST(value ->> 8 AS BIGINT),
       CAST(value ->> 9 AS BIGINT),
       CAST(value ->> 10 AS BIGINT),
       CAST(value ->> 11 AS BIGINT),
       CAST(value ->> 12 AS BIGINT),
       CAST(value ->> 13 AS BIGINT)
FROM json_rows($economies)
WHERE true
ON CONFLICT (id) DO UPDATE
SET ore = excluded.ore,
    crystal = excluded.crystal,
    supplies = excluded.supplies,
    alloy = excluded.alloy,
    points = excluded.points,
    size = excluded.size,
    ore_change = excluded.ore_change,
    crystal_change = excluded.crystal_change,
    supplies_change = excluded.supplies_change,
    alloy_change = excluded.alloy_change,
    points_change = excluded.points_change,
    due_tick = excluded.due_tick,
    is_moving = excluded.is_moving
