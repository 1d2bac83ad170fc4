INSERT
OR FAIL -- SQLite only
INTO base_planets (
    round_id, sequence, planet, cluster, galaxy, slot, faction, holdings, ore, crystal, supplies, alloy
)
SELECT $round, $sequence, p.planet, p.cluster, p.galaxy, p.slot, p.faction, p.holdings,
       e.ore, e.crystal, e.supplies, e.alloy
FROM planets AS p CROSS JOIN economies AS e
WHERE p.id BETWEEN $first AND $last AND e.id = p.id
