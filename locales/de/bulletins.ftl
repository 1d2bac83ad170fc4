bulletin-opened = Die Runde { $round } ist zum Beitritt offen.
bulletin-starts = Sie beginnt { $time }.
bulletin-started = Die Runde { $round } hat begonnen.
bulletin-event = { $round }, Tick { $tick }: { $news }
bulletin-ended = Die Runde { $round } ist zu Ende.
bulletin-place = Rang { $rank }: { $name }, Punktestand { $score }
