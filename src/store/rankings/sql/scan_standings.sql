-- Sorting these in memory costs a fraction of what a rank column or an index on points would.
-- Number and size share a column, because fetching a column costs more than packing it.
SELECT (id - $first) * $sizes + size, points FROM economies WHERE id BETWEEN $first AND $last
