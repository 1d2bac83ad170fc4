-- Sorting these in memory costs a fraction of what a rank column or an index on points would.
SELECT planet, points, size FROM economies WHERE round_id = $round
