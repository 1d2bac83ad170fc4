## The host's dashboard

dashboard-title = Dashboard
dashboard-lead = All figures come from this server's own database. Days are those of UTC.

dashboard-active = Active players
dashboard-active-hint = An account is active on a day on which it opens a page while logged in.
dashboard-today = Today
dashboard-week = Last 7 days
dashboard-month = Last 30 days
dashboard-by-day = Active players by day
dashboard-each-day = The figure for each day
dashboard-day = Day

dashboard-newcomers = Newcomers of the last 8 weeks
dashboard-newcomers-hint = A newcomer counts in the first share once the day after registering is over, and in the second once the seventh is. The second can still rise, since any later visit counts too.
dashboard-no-newcomers = Nobody has registered in that time.
dashboard-week-from = Week from
dashboard-registered = New
dashboard-next-day = Back the next day
dashboard-after-a-week = Back after a week or more
dashboard-share = { $percent }%
dashboard-part = { $part } of { $whole }
dashboard-too-early = too early

dashboard-guide = Where players stop in the guide
dashboard-guide-hint = A player has stopped at a goal if it is still open, and they have not been here today or yesterday. The last { $max } people to join a round count.
dashboard-no-guide = Nobody has joined a round with a guide.
dashboard-goal = Goal
dashboard-reached = Got this far
dashboard-stopped = Stopped here
dashboard-finished = All goals done

dashboard-disk = Disk
dashboard-database = Database
dashboard-growth = Its growth a day
dashboard-free = Free
dashboard-kilobytes = { $count } kB
dashboard-megabytes = { $count } MB
dashboard-gigabytes = { $count } GB
dashboard-disk-unseen = The disk of a PostgreSQL server cannot be seen from here. Compare the growth with the room that you have there.
dashboard-disk-full = The disk has too little room for a backup. Make some room.
dashboard-disk-early = The disk is measured once a day, so the first forecast comes after a day.
dashboard-disk-steady = The disk is not filling up.
dashboard-disk-years = At this rate, the disk lasts more than five years.
dashboard-disk-days = { $count ->
    [0] At this rate, the disk lasts less than a day.
    [one] At this rate, the disk lasts about one more day.
   *[other] At this rate, the disk lasts about { $count } more days.
}
dashboard-disk-hint = Lately it has filled by { $size } a day, with backups and other files. It counts as full when a backup no longer fits.
