bulletin-opened = The round { $round } is open to join.
bulletin-starts = It starts { $time }.
bulletin-started = The round { $round } has started.
bulletin-event = { $round }, tick { $tick }: { $news }
bulletin-ended = The round { $round } has ended.
bulletin-place = Rank { $rank }: { $name }, with a score of { $score }
