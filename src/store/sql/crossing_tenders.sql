-- The buyers who would pay the lowest price asked, and the sellers who would take the highest offered.
-- The rest of the book cannot trade or move the price, so the tick does not load it.
SELECT owner - $first FROM tenders
WHERE round_id = $round AND pair = $pair AND direction = 'buy' AND price >= COALESCE(
    (SELECT MIN(price) FROM tenders WHERE round_id = $round AND pair = $pair AND direction = 'sell'),
    $high
)
UNION ALL
SELECT owner - $first FROM tenders
WHERE round_id = $round AND pair = $pair AND direction = 'sell' AND price <= COALESCE(
    (SELECT MAX(price) FROM tenders WHERE round_id = $round AND pair = $pair AND direction = 'buy'),
    $low
)
