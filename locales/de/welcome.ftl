landing-welcome = Willkommen
landing-title = Ein eigener Planet, mit zwei Besuchen am Tag
landing-start = Jetzt mitspielen
landing-manual = So geht es
landing-leaders = Vorn in { $round }

preferences-title = Sprache und Zeitzone
preferences-browser = Wie im Browser
preferences-now = Jetzt ist es { $time }.
preferences-button = Speichern
field-language = Sprache
field-own-zone = Zeitzone
field-own-zone-hint = Etwa Europe/Berlin oder America/New York. Leer: die der jeweiligen Runde, sonst UTC.

guide-title = Erste Schritte
guide-progress = Erste Schritte: { $number } von { $goals }
guide-reward = Belohnung: { $reward }
guide-collect = Belohnung abholen
guide-prospect = { $count } Züge lang schürfen
guide-market = Zum Markt
guide-targets = Ein Ziel suchen
guide-skip = Überspringen
news-goal = Ziel erreicht: { $goal }. Deine Belohnung: { $reward }.
news-goal-skipped = Ziel übersprungen: { $goal }.
refusal-not-this-goal = Das ist nicht dein aktuelles Ziel.
refusal-goal-not-reached = Dieses Ziel hast du noch nicht erreicht.

guide-later = Das Ziel wartet so lange, oder du überspringst es.
