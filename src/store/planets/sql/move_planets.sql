UPDATE planets
SET cluster = CAST(place.value ->> 1 AS BIGINT),
    galaxy = CAST(place.value ->> 2 AS BIGINT),
    slot = CAST(place.value ->> 3 AS BIGINT)
FROM json_rows($places) AS place
WHERE planets.id = $first + CAST(place.value ->> 0 AS BIGINT)
