-- Only a tick's news can tell of a battle, and the pattern spares reading the rest.
SELECT sequence, tick, events
FROM news
WHERE round_id = $round
  AND era IN (SELECT CAST(value AS BIGINT) FROM json_rows($eras))
  AND planet = $planet
  AND tick >= $since
  AND events LIKE '%"battle"%'
ORDER BY era DESC, sequence DESC
