INSERT INTO name_looks (round_id, look, kind, planet)
SELECT $round, value ->> 0, value ->> 1, CAST(value ->> 2 AS BIGINT)
FROM json_rows($looks)
WHERE true
ON CONFLICT DO NOTHING -- Many names look the same in small and in capital letters.
