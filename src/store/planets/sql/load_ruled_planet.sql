SELECT p.planet, p.cluster, p.galaxy, p.slot, p.faction, p.holdings,
       e.ore, e.crystal, e.supplies, e.alloy,
       r.planet_name, r.ruler_name, r.is_program,
       (SELECT MIN(timer_moment) FROM planets WHERE round_id = $round AND timer_moment IS NOT NULL)
FROM rulers AS r
CROSS JOIN planets AS p
CROSS JOIN economies AS e
WHERE r.account_id = $account AND r.round_id = $round AND p.id = $first + r.planet AND e.id = p.id
