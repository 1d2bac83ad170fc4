## A schedule in words. Each “when” is a part of a sentence, such as “every hour”.

pace = A tick { $when }
when-seconds = { $count ->
    [one] every second
   *[other] every { $count } seconds
}
when-minutes = { $count ->
    [one] every minute
   *[other] every { $count } minutes
}
when-hours = { $count ->
    [one] every hour
   *[other] every { $count } hours
}
when-between = { $when } from { $first } to { $last }
when-overnight = { $when } from { $first } to { $last } the next day
when-at = at { $times }
when-daily-at = every day at { $times }
when-days = { $when } on { $days }
when-days-between = { $when }, { $first } to { $last }
when-nights = { $when }, beginning on { $days }
when-nights-between = { $when }, beginning { $first } to { $last }
when-in-zone = { $when } ({ $zone })
when-such-as = at set times, such as { $times }
when-unknown = at set times
day-1 = Monday
day-2 = Tuesday
day-3 = Wednesday
day-4 = Thursday
day-5 = Friday
day-6 = Saturday
day-7 = Sunday

## Setting a schedule

field-rhythm = The round ticks
rhythm-interval = Every so many minutes or hours
rhythm-times = At set times of the day
rhythm-minutes = Minutes
rhythm-hours = Hours
field-every = Every
field-unit = Unit
field-first = From
field-last = Until
schedule-window = Leave both times empty for the whole day. The count begins again each day, and may run past midnight.
field-times = Times
field-times-hint = With commas between them, such as 08:00, 12:30, 20:00.
field-days = Only on these days
field-days-hint = Choose none for every day.
field-cron = Or in cron
field-cron-hint = If you fill this in, it replaces the times and days above. “0 12 1 * *” is noon on the first of each month.
schedule-by-cron = The cron expression below sets this schedule. Empty it to use these fields.
schedule-repeats = When the round has ended, one like it opens and starts at the next of these times. So does a new round that is to start at once. Leave all empty for never.
field-repeat-times = The next round starts at
field-repeat-times-hint = A time of day such as 18:00, in the round's time zone.
field-repeats = Or repeat by cron
field-repeats-hint = If you fill this in, it replaces the time and days above. “0 18 1 * *” is 18:00 on the first of each month.
schedule-many = A schedule can have at most { $max } expressions.
problem-clock = Enter a time of day, such as 19:00.
problem-clocks = Enter one or more times of day with commas between them, such as 08:00, 20:30.
