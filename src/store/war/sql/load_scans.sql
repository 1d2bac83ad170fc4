-- One look into the index for each key. As a join, PostgreSQL would go through all keys for each
-- scan for as long as it has no statistics on the table.
SELECT (
    SELECT content
    FROM scans
    WHERE round_id = $round
      AND owner = CAST(value ->> 0 AS BIGINT)
      AND number = CAST(value ->> 1 AS BIGINT)
      AND ruleset_hash = $ruleset
)
FROM json_rows($keys)
