-- One look into the index for each era, newest first, until there is enough.
SELECT sequence, tick, events
FROM news
WHERE round_id = $round
  AND era IN (SELECT CAST(value AS BIGINT) FROM json_rows($eras))
  AND planet = $planet
  AND sequence BETWEEN $oldest AND $newest
  AND is_reply <= $has_replies
  AND tick >= $since
  AND events LIKE $pattern
ORDER BY era DESC, sequence DESC
LIMIT $count
