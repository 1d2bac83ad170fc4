-- Each planet that an attack reaches in a span of ticks, with each galaxy-mate that has a reserve,
SELECT attack.target - $first, reserve.owner - $first
FROM fleets AS attack
CROSS JOIN fleets AS reserve -- SQLite keeps the order of a cross join.
WHERE attack.owner BETWEEN $first AND $last
    AND attack.attacks_at BETWEEN $from AND $to
    AND reserve.target IS NULL
    AND reserve.cluster = attack.cluster
    AND reserve.galaxy = attack.galaxy
    AND reserve.owner BETWEEN $first AND $last
UNION ALL
-- and with each ally that has one.
SELECT attack.target - $first, reserve.owner - $first
FROM fleets AS attack
CROSS JOIN members AS host
CROSS JOIN members AS ally
CROSS JOIN fleets AS reserve
WHERE attack.owner BETWEEN $first AND $last
    AND attack.attacks_at BETWEEN $ally_from AND $ally_to
    AND host.id = attack.target
    AND ally.round_id = $round
    AND ally.alliance = host.alliance
    AND reserve.owner = ally.id
    AND reserve.target IS NULL
