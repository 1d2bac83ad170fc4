-- Each statement is run by itself.
INSERT INTO undone (round_id, sequence, moment, command, epoch)
SELECT round_id, sequence, moment, command, $epoch FROM journal WHERE round_id = $round AND sequence > $sequence;
DELETE FROM journal WHERE round_id = $round AND sequence > $sequence;
DELETE FROM bases WHERE round_id = $round AND sequence > $sequence;
DELETE FROM ledger WHERE round_id = $round AND tick > $tick;

-- The world, and what follows from it. Economies, fleets, orders and members go with their planets.
DELETE FROM planets WHERE id BETWEEN $first AND $last;
DELETE FROM alliances WHERE round_id = $round;
DELETE FROM vacancies WHERE round_id = $round;
DELETE FROM favours WHERE round_id = $round;
DELETE FROM results WHERE round_id = $round;
DELETE FROM awards WHERE round_id = $round;

-- What people read. Posts and mail stay.
DELETE FROM news WHERE round_id = $round AND sequence > $sequence;
DELETE FROM scans WHERE round_id = $round AND sequence > $sequence;
DELETE FROM headlines WHERE round_id = $round AND sequence > $sequence;
DELETE FROM rule_changes WHERE round_id = $round AND sequence > $sequence;
DELETE FROM battles WHERE round_id = $round AND tick > $tick;
DELETE FROM prices WHERE round_id = $round AND tick > $tick;
DELETE FROM history WHERE round_id = $round AND tick > $tick;
DELETE FROM incidents WHERE round_id = $round AND tick > $tick;
DELETE FROM alerts WHERE round_id = $round AND released_at IS NULL;

-- The names of the planets and alliances that were founded later are free again.
DELETE FROM rulers WHERE round_id = $round AND planet > $founded;
DELETE FROM banners WHERE round_id = $round
    AND CASE WHEN circle LIKE 'alliance:%' THEN CAST(SUBSTR(circle, 10) AS BIGINT) ELSE 0 END > $sequence;
