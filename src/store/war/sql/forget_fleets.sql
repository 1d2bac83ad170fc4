-- Each owner comes with the list of the slots that stay, which is searched as text.
-- SQLite would compare each row that goes with every row of a NOT IN.
DELETE FROM fleets WHERE (owner, slot) IN (
    SELECT f.owner, f.slot FROM json_rows($owners) AS listed CROSS JOIN fleets AS f
    WHERE f.owner = $first + CAST(listed.value ->> 0 AS BIGINT) AND listed.value ->> 1 NOT LIKE '%"' || f.slot || '"%'
)
