-- The planets whose plans have ended, which the rules must step themselves.
SELECT planet
FROM economies
WHERE round_id = $round AND due_tick <= $tick
ORDER BY planet
