## Opening a game

games-title = Ein Spiel eröffnen
games-link = Ein Spiel mit Freunden eröffnen
games-lead = Du bekommst einen Link zum Verschicken. Der Tick kommt, sobald alle bereit sind, und spätestens zu seiner Frist.
games-button = Spiel eröffnen
field-game-name = Name des Spiels
field-seats = Plätze
game-seats-hint = Für bis zu { $max } Personen, dich eingeschlossen. Leere Plätze können Bots übernehmen.
field-pace = Tempo
game-live = Live
game-live-about = 40 Ticks an einem Abend. Für jeden hast du mindestens fünf Minuten.
game-daily = Täglich
game-daily-about = 40 Ticks, mit mindestens einem Tag für jeden.
game-weekly = Wöchentlich
game-weekly-about = 40 Ticks, mit mindestens einer Woche für jeden.
preset-party = Party (40 Ticks)
game-public = Öffentlich
game-public-about = Alle können beitreten. Es wird gewertet, wenn Menschen gegeneinander spielen.
game-private = Privat
game-private-about = Nur wer den Link hat, kann beitreten, und es wird nicht gewertet.
field-teams = Teams
game-teams = { $count ->
    [0] Alle gegen alle
   *[other] { $count } Teams
}
field-more-bots = Weitere Bots
game-bots-hint = Bis zu { $max }, in eigenen Galaxien.
game-bots = { $count ->
    [one] Ein weiterer Bot
   *[other] { $count } weitere Bots
}
game-planet-hint = Die anderen sehen ihn statt deines Kontonamens. Lässt du ihn leer, wird einer erfunden.
game-account = Dein neues Konto
game-account-hint = Sein Name bleibt verborgen, bis das Spiel vorbei ist.

## The lobby

game-lobby = Lobby
game-title = Das Spiel
game-players = Mitspielende
game-free = { $count ->
    [one] Ein Platz ist frei
   *[other] { $count } Plätze sind frei
}
game-seated = { $count } von { $seats } Plätzen besetzt
game-team = Team { $number }
field-team = Dein Team
game-join = Platz nehmen
game-link = Schicke diesen Link an deine Freunde
game-starts = Das Spiel beginnt von selbst, sobald alle Plätze besetzt sind.
game-fill = Mit Bots auffüllen und beginnen
game-start = So beginnen
game-leave = Verlassen
game-remove = Entfernen
seat-organiser = Leitet die Lobby
clock-seats = Wartet auf Mitspielende
home-own = Deine Spiele

## Playing

game-ready = Bereit
game-not-ready = Doch nicht bereit
game-awaited = { $count ->
    [one] Wartet auf eine Person
   *[other] Wartet auf { $count } Personen
}
seat-ready = Bereit
seat-thinking = Nicht bereit
seat-away = Ein Bot vertritt
seat-conceded = Hat aufgegeben
clock-deadline = Nächster Tick spätestens in { $wait }
clock-game-paused = Pausiert
game-votes = Im Einvernehmen
game-pause-votes = { $count } von { $all } wollen eine Pause. Sie dauert, solange es alle wollen.
game-end-votes = { $count } von { $all } wollen das Spiel mit dem jetzigen Stand beenden.
game-pause-asked = Eine Pause wird gewünscht
game-end-asked = Das Ende wird gewünscht
game-pause = Für eine Pause stimmen
game-end = Für das Ende stimmen
game-end-question = Für das Ende des Spiels stimmen?
game-end-lost = Sobald alle, die noch spielen, so gestimmt haben, endet es mit dem jetzigen Punktestand. Auf alle, die erst seit Kurzem fort sind, wartet es.
game-withdraw = Stimme zurückziehen
game-absence = Wenn du nicht weiterspielen kannst
game-absence-lead = Ein Bot kann deinen Planeten spielen, bis du ihn zurücknimmst. Er übernimmt auch, wenn du { $count } Fristen in Folge versäumst. Bist du so lange fort, wenn das Spiel endet, hast du verloren.
game-hand-over = An einen Bot übergeben
game-take-back = Meinen Planeten zurücknehmen
game-concede = Aufgeben
game-concede-question = Dieses Spiel aufgeben?
game-concede-lost = Du hast es dann verloren, und ein Bot spielt deinen Planeten zu Ende.
game-rematch = Revanche
game-rematch-open = Die Revanche ist { $name }.

## Moderation

game-report = Den Namen dieses Spiels melden
game-rename = Umbenennen
game-call-off = Das Spiel absagen
game-call-off-question = Dieses Spiel absagen?
game-call-off-lost = Seine Lobby schließt, und es beginnt nie.
notice-game-renamed = Das Spiel hat seinen neuen Namen.
notice-game-called-off = Das Spiel ist abgesagt.

## Alerts

alert-your_move = Wartet auf dich
alert-handed_over = Ein Bot hat deinen Planeten übernommen
alert-rematch = Eine Revanche ist eröffnet
letter-your-move = Das Spiel { $round } wartet auf { $planet }. Es geht spätestens bei { $when } weiter.
letter-handed-over = Du hast in { $round } mehrere Fristen versäumt. Darum spielt ein Bot { $planet }, bis du ihn zurücknimmst.
letter-rematch = Jemand aus { $round } hat eine Revanche eröffnet, und für { $planet } ist ein Platz frei.

## Refusals

refusal-games-closed = Auf diesem Server darfst du keine Spiele eröffnen.
refusal-too-many-games = { $max } Spiele, die du eröffnet hast, laufen noch. Ein weiteres kannst du eröffnen, wenn eines zu Ende ist.
refusal-too-many-games-today = Du kannst { $max } Spiele am Tag eröffnen.
refusal-no-room-for-games = Dieser Server hat so viele Spiele, wie er fassen kann. Tritt einem bei oder versuche es später.
refusal-uneven-teams = Die Plätze müssen sich gleichmäßig auf zwei oder mehr Teams verteilen.
refusal-no-opponent = Es gäbe keine Gegner. Dafür braucht es eine weitere Person oder Bots.
refusal-game-has-started = Dieses Spiel hat schon begonnen.
refusal-game-full = Alle Plätze sind besetzt.
refusal-team-full = Dieses Team ist voll.
refusal-no-such-team = Dieses Team gibt es im Spiel nicht.
refusal-removed-from-game = Du wurdest aus diesem Spiel entfernt.
refusal-not-the-organiser = Das kann nur, wer die Lobby leitet.
refusal-tick-has-come = Dieser Tick ist schon gelaufen. Sieh dir an, was er gebracht hat, bevor du für den nächsten bereit bist.
refusal-handed-over = Ein Bot spielt deinen Planeten. Nimm ihn zurück, um weiterzuspielen.
refusal-conceded = Du hast aufgegeben, und ein Bot spielt deinen Planeten zu Ende.
refusal-never-played = Dieses Spiel wurde abgesagt und hat darum keine Revanche.
refusal-no-next-round = Die nächste Runde dieser Serie ist nicht offen.
refusal-no-alliance-to-enlist = Du bist in dieser Runde in keiner Allianz.

## Ratings, titles and series

ladder-title = Wertungsliste
ladder-lead = Öffentliche Spiele zwischen Menschen werden gewertet. Alle beginnen bei 1.500, und wer ein Spiel verlässt, verliert es. Eine Wertung ist vorläufig, bis sie auf { $count } Spielen beruht.
ladder-none = Noch ist kein gewertetes Spiel zu Ende.
ladder-rating = Wertung
ladder-wins = Siege
ladder-of = { $wins } von { $games }
ladder-provisional = Vorläufig
career-titles = Titel
career-earned = Erreicht
career-place = Platz { $place }
career-unrated = Noch kein gewertetes Spiel.
title-settler = Siedler
title-settler-about = Beende eine öffentliche Runde oder ein öffentliches Spiel.
title-duellist = Duellant
title-duellist-about = Gewinne ein gewertetes Spiel.
title-veteran = Veteran
title-veteran-about = Beende zehn öffentliche Runden oder Spiele.
title-decorated = Preisträger
title-decorated-about = Gewinne zehn Auszeichnungen.
title-sovereign = Souverän
title-sovereign-about = Belege den ersten Platz unter mindestens 25 Planeten.
title-architect = Baumeister
title-architect-about = Gewinne mit dem Wunder deiner Allianz.
title-conqueror = Eroberer
title-conqueror-about = Gewinne zehn gewertete Spiele.
title-strategist = Stratege
title-strategist-about = Erreiche eine Wertung von 1.800, die nicht mehr vorläufig ist.
tab-series = Serie
series-link = Der Stand der Serie
series-lead = Die besten Menschen jeder Runde bekommen { $points } Punkte. Es zählen die letzten { $count } Runden.
series-none = Noch hat keine Runde dieser Serie ein Ergebnis.
series-points = Punkte
series-enlist-lead = Alle Mitglieder deiner Allianz, die sich hier melden, beginnen { $name } in einer Allianz, mit denselben Fraktionen.
series-enlist = Mit meiner Allianz melden
notice-enlisted = Du bist mit deiner Allianz gemeldet.
series-planet-hint = Hast du dort schon einen Planeten, behält er seinen Namen.
