landing-title = An island of your own, in two visits a day
guide-prospect = Explore for { $count } turns
