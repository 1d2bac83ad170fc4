-- An alarm becomes an alert only if its planet's owner has asked for that kind.
INSERT INTO alerts (account_id, round_id, alarm, due_at)
SELECT account, $round, alarm, 0
FROM (
    SELECT value ->> 2 AS alarm, (
        SELECT c.account_id
        FROM rulers AS r JOIN alert_choices AS c ON c.account_id = r.account_id
        WHERE r.round_id = $round AND r.planet = CAST(value ->> 0 AS BIGINT) AND c.kind = value ->> 1
    ) AS account
    FROM json_rows($alarms)
) AS raised
WHERE account IS NOT NULL
