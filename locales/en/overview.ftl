recap-title = Since your last visit
recap-all = All news
recap-none = All has been quiet.

agenda-title = Before your next
agenda-now = now
agenda-full = { $stock }: the store is full
agenda-empty = { $stock }: the store is empty
agenda-desertion = Supplies run out, and ships desert
agenda-turns = No more turns can be saved up
agenda-blackout = Energy runs out
agenda-done = Finished: { $item }
agenda-last = Finished: { $item }. Then that queue is empty
agenda-attack = An attack lands on your planet
agenda-lands = Fleet { $slot } lands at { $to }
agenda-home = Fleet { $slot } is home
agenda-protection = Your protection ends

stale = The round has moved on since this page was drawn.
stale-reload = Reload it

afford-now = You can afford it now.
afford-in = You will have enough in { $wait }.
afford-at = At your present income you have enough at { $when }.
afford-starts = If you order it now, it starts at { $when }.
afford-never-starts = With your present orders, income and storage, it would not start in this round.
afford-never = Your present income or storage will not get you there.
afford-fund = The fund still lacks { $missing }.
field-max = max { $count }
field-any-max = max
