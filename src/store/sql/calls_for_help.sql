-- Each planet that an attack reaches in a span of ticks, with each galaxy-mate that has a reserve.
SELECT attack.target - $first, reserve.owner - $first
FROM fleets AS attack
CROSS JOIN fleets AS reserve -- SQLite keeps the order of a cross join.
WHERE attack.owner BETWEEN $first AND $last
  AND attack.attacks_at BETWEEN $from AND $to
  AND reserve.target IS NULL
  AND reserve.cluster = attack.cluster
  AND reserve.galaxy = attack.galaxy
  AND reserve.owner BETWEEN $first AND $last
