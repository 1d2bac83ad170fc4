-- Each owner comes with the list of the pairs that stay, which is searched as text.
-- SQLite would compare each row that goes with every row of a NOT IN.
DELETE FROM tenders WHERE (owner, pair) IN (
    SELECT t.owner, t.pair FROM json_rows($owners) AS listed CROSS JOIN tenders AS t
    WHERE t.owner = $first + CAST(listed.value ->> 0 AS BIGINT) AND listed.value ->> 1 NOT LIKE '%"' || t.pair || '"%'
)
