-- The best limits of buyers and of sellers, and the last price.
SELECT
    (SELECT price FROM tenders WHERE round_id = $round AND pair = $pair AND direction = 'buy' AND amount > 0
        ORDER BY price DESC LIMIT 1),
    (SELECT price FROM tenders WHERE round_id = $round AND pair = $pair AND direction = 'sell' AND amount > 0
        ORDER BY price LIMIT 1),
    (SELECT price FROM prices WHERE round_id = $round AND pair = $pair ORDER BY tick DESC LIMIT 1)
