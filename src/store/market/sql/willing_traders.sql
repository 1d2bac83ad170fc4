-- Those who would buy at a low price, and those who would sell at a high one.
SELECT owner - $first FROM tenders
WHERE round_id = $round AND pair = $pair AND direction = 'buy' AND price >= $low
UNION ALL
SELECT owner - $first FROM tenders
WHERE round_id = $round AND pair = $pair AND direction = 'sell' AND price <= $high
