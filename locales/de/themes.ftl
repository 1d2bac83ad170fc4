rulesets-no-theme = Dieser Server hat kein Thema „{ $theme }“, daher bekommen die Runden das des Servers.
rulesets-unused-words = Seine Wörter für { $words } bewirken nichts, weil es keinen solchen Text hat. Die Wörter des Spiels selbst ersetzt ein Thema.
