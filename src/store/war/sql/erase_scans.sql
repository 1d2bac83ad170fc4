DELETE FROM scans
WHERE (round_id, owner, number) IN (
    SELECT s.round_id, s.owner, s.number
    FROM json_rows($last) AS wanted CROSS JOIN scans AS s
    WHERE s.round_id = $round
      AND s.owner = CAST(wanted.value ->> 0 AS BIGINT)
      AND s.number <= CAST(wanted.value ->> 1 AS BIGINT)
)
