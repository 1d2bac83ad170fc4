-- What anyone may know of some planets. A deleted account leaves a planet without names.
SELECT p.planet, p.cluster, p.galaxy, p.slot, p.faction, r.planet_name, r.ruler_name,
       b.planet IS NOT NULL, COALESCE(r.is_program, FALSE),
    (SELECT alliance FROM members AS m WHERE m.id = p.id), p.experience
FROM planets AS p
LEFT JOIN rulers AS r ON r.round_id = p.round_id AND r.planet = p.planet
LEFT JOIN bots AS b ON b.round_id = p.round_id AND b.planet = p.planet
WHERE p.id IN (SELECT $first + CAST(value AS BIGINT) FROM json_rows($planets))
