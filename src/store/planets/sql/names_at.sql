-- The planets at some coordinates, with their names. SQLite keeps the order of a cross join.
SELECT p.planet, r.planet_name
FROM json_rows($places) AS place
CROSS JOIN planets AS p
CROSS JOIN rulers AS r
WHERE p.round_id = $round
    AND p.cluster = CAST(place.value ->> 0 AS BIGINT)
    AND p.galaxy = CAST(place.value ->> 1 AS BIGINT)
    AND p.slot = CAST(place.value ->> 2 AS BIGINT)
    AND r.round_id = $round AND r.planet = p.planet
