INSERT INTO favours (round_id, kind, giver, taker, times, points)
SELECT $round, kind, giver, taker, COUNT(*), CAST(SUM(points) AS BIGINT)
FROM (
    SELECT
        value ->> 0 AS kind,
        CAST(value ->> 1 AS BIGINT) AS giver,
        CAST(value ->> 2 AS BIGINT) AS taker,
        CAST(value ->> 3 AS BIGINT) AS points
    FROM json_rows($favours)
) AS added
GROUP BY kind, giver, taker
ON CONFLICT (round_id, kind, giver, taker) DO UPDATE
SET times = favours.times + excluded.times, points = favours.points + excluded.points
