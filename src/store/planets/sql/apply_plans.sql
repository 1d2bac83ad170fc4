-- The tick for most of the world: every planet whose plan still holds takes one step of it.
-- The rules made the plans and vouch for them, so there is no formula and no cap here.
UPDATE
-- A failure rolls the whole tick back, so no copy of each page is needed to undo this statement alone.
OR FAIL -- SQLite only
economies
SET ore = ore + ore_change,
    crystal = crystal + crystal_change,
    supplies = supplies + supplies_change,
    alloy = alloy + alloy_change,
    points = points + points_change
WHERE id BETWEEN $first AND $last
  -- A planet at rest is not written at all.
  AND is_moving = 1
  -- A plan that changes anything has an end.
  AND due_tick > $tick
