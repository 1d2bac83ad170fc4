landing-welcome = Welcome
landing-title = A planet of your own, in two visits a day
landing-start = Start playing
landing-manual = How it works
landing-leaders = Leading in { $round }

preferences-title = Language and time zone
preferences-browser = As the browser asks
preferences-now = It is now { $time }.
preferences-button = Save
field-language = Language
field-own-zone = Time zone
field-own-zone-hint = Such as Europe/Berlin or America/New York. Empty: each round's own, and UTC elsewhere.

guide-title = First steps
guide-progress = First steps: { $number } of { $goals }
guide-reward = Reward: { $reward }
guide-collect = Collect the reward
guide-prospect = Prospect for { $count } turns
guide-market = Go to the market
guide-targets = Find a target
guide-skip = Skip
news-goal = Goal reached: { $goal }. Your reward: { $reward }.
news-goal-skipped = Goal skipped: { $goal }.
refusal-not-this-goal = That is not your current goal.
refusal-goal-not-reached = You have not reached that goal yet.

guide-later = The goal waits until then, or you can skip it.
