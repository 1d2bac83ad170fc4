-- The planets whose plans have ended, which the rules must step themselves.
SELECT id - $first
FROM economies
WHERE id BETWEEN $first AND $last AND due_tick <= $tick
ORDER BY id
