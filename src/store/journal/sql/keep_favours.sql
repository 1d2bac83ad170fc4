INSERT INTO base_favours (round_id, sequence, kind, giver, taker, times, points)
SELECT round_id, $sequence, kind, giver, taker, times, points FROM favours WHERE round_id = $round
