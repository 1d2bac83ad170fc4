admin-title = Admin
admin-mail-outage = Seit { $since } ist keine E-Mail hinausgegangen. Jede wird zwei Tage lang alle paar Minuten erneut versucht. Der letzte Versuch ergab:
admin-manage = Verwalten
admin-visit = Als Spieler ansehen
admin-public-game = Öffentliches Spiel eines Spielers
admin-private-game = Privates Spiel eines Spielers
admin-incidents = Fehler
admin-ticks = Letzte Ticks
admin-ran-at = Gelaufen

## Creating a round

new-round-title = Neue Runde
new-round-button = Runde anlegen
field-round-name = Name
field-schedule = Zeitplan
field-timezone = Zeitzone
field-timezone-hint = Ein IANA-Name wie Europe/Berlin.
field-length = Länge in Ticks
field-length-hint = 1.176 stündliche Ticks sind sieben Wochen.
field-start = Start
start-now = Sofort
start-at = Zu einer festen Zeit
start-lobby = Wenn ich es sage: Die Spieler warten in einer Lobby
field-start-at = Die feste Zeit
field-start-at-hint = In der Zeitzone der Runde. Spieler können schon vorher beitreten.
field-access = Wer beitreten darf
access-open = Alle
access-invitation = Auf Einladung
field-ruleset = Regeln
presets-title = Vorlage
presets-hint = Eine Vorlage setzt Zeitplan, Länge und Regeln. Alles andere bleibt, wie du es eingegeben hast.
preset-classic = Klassisch (stündlich, 7 Wochen)
preset-speed = Blitz (4 Stunden)
preset-evenings = Abends (2 Wochen)
preset-league = Liga (zweimal pro Woche)
preset-daily = Täglich (10 Wochen)
field-bots = Bots
field-bots-hint = Sie treten zuerst bei, in allen Charakteren.
field-bot-strength = Stärke der Bots
field-catch-up = Verpasste Ticks nachholen
field-catch-up-hint = Eine Zahl oder „all“. Kostet ein Ausfall mehr Ticks, endet die Runde stattdessen später.

preview-button = Vorschau
preview-caption = Die nächsten Ticks nach diesem Zeitplan und der letzte
preview-tick = Tick
preview-utc = UTC

problem-time = Gib Datum und Uhrzeit ein, etwa 2027-03-27 18:00.
problem-time-dst = Da wird die Uhr umgestellt, diese Zeit gibt es also zweimal oder gar nicht. Wähle eine andere.
problem-time-past = Diese Zeit ist vorbei.
problem-time-unused = Um zu dieser Zeit zu starten, wähle oben „Zu einer festen Zeit“. Sonst leere dieses Feld.
problem-ruleset = Wähle ein Regelwerk, das seine Prüfung besteht.
problem-confirm = Um die Runde zu beenden, muss im Feld „confirm“ „end“ stehen.

## Steering a round

control-start = Jetzt starten
control-pause = Pausieren
control-resume = Fortsetzen
control-tick = Jetzt ticken
control-reschedule = Zeitplan ändern
control-edit = Name und Zugang
control-edit-upcoming = Name, Start und Zugang
control-edit-zone = In der Zeitzone der Runde, { $zone }.
control-edit-access = Wer beigetreten ist, bleibt in der Runde.
control-edit-button = Änderungen speichern
control-extend = Runde verlängern
control-end = Runde beenden
control-end-lead = Beendet die Runde sofort, vor ihrem letzten Tick.
control-delete = Runde löschen
control-rules = Regeln ändern
control-rules-lead = Die Runde läuft mit dem Regelwerk { $name }. Neue Regeln dürfen Dinge hinzufügen und ändern, aber nichts entfernen. Die Spieler sehen, was anders ist.
control-rules-keep = Wie sie sind
control-rules-copy = Kopie des Regelwerks bearbeiten
control-repeat = Runde wiederholen
control-repeat-button = Speichern
field-note = Hinweis an die Spieler
control-invite = Link erstellen
control-withdraw = Zurückziehen
field-more-ticks = Zusätzliche Ticks
field-uses = Wie viele ihn nutzen dürfen
invitations-title = Einladungen
invitations-open = Dieser Runde können alle beitreten, mit oder ohne Link.
invitation-terms = Gilt noch { $count }-mal, bis { $time }

notice-created = Die Runde ist angelegt.
notice-start = Die Runde hat begonnen.
notice-pause = Die Runde ist pausiert.
notice-resume = Die Runde läuft wieder.
notice-tick = Der Tick ist gelaufen.
notice-reschedule = Der Zeitplan ist geändert.
notice-edit = Die Änderungen sind gespeichert.
notice-extend = Die Runde ist verlängert.
notice-end = Die Runde ist zu Ende.
notice-delete = Die Runde ist gelöscht.
notice-rules = Die Regeln sind geändert, und die Spieler wissen Bescheid.
notice-repeat = Gespeichert.
notice-invite = Die Einladung ist erstellt. Kopiere ihren Link jetzt: Er wird nicht noch einmal gezeigt.
notice-withdraw = Die Einladung ist zurückgezogen.
refusal-round-has-started = Die Runde hat inzwischen begonnen, ihr Start lässt sich also nicht mehr ändern. Nichts wurde gespeichert.
refusal-round-is-under-way = Eine laufende Runde lässt sich nicht löschen. Beende sie zuerst.
refusal-round-was-played = Die Runde wurde gespielt, ihre Ergebnisse gingen also verloren. Um auch sie zu löschen, nimm den Knopf auf ihrer Seite oder --with-results auf der Kommandozeile.
refusal-series-has-moved-on = Auf diese Runde folgt schon { $next }. Stelle die Wiederholung dort ein.

## Rulesets

rulesets-title = Regelwerke
rulesets-sound = { $name } ist in Ordnung: { $factions } Fraktionen, { $structures } Gebäude, { $technologies } Technologien, { $ships } Schiffe
rulesets-edit = Im Editor öffnen
rulesets-download = Herunterladen
rulesets-delete = Löschen
rulesets-save = Prüfen und speichern
rulesets-example =
    extends = "classic"
    name = "Hausregeln"
    fair_play.protection_ticks = 48
field-ruleset-name = Speichern als
field-ruleset-name-hint = Was bisher so hieß, wird ersetzt. Runden behalten ihre eigenen Kopien.
field-toml = Regelwerk
field-toml-hint = In TOML. Mit „extends“ nennst du nur, was abweicht. Das Regelwerk „classic“ erklärt jeden Schlüssel.
notice-saved = Das Regelwerk ist in Ordnung und gespeichert.
notice-forgotten = Das Regelwerk ist gelöscht.

## Password resets

reset-link-title = Passwort zurücksetzen
reset-link-lead = Erstelle einen Link, mit dem ein Spieler ein neues Passwort festlegt. Wer den Link hat, hat das Konto, also vergewissere dich, wer fragt.
reset-link-button = Link erstellen
reset-link-done = Kopiere diesen Link jetzt: Er wird nicht noch einmal angezeigt. Er gilt einmal, innerhalb von { $lifetime }.
field-account = Kontoname

## Placement

twists-of = Das sind die Varianten von { $ruleset }. Wählst du ein anderes Regelwerk, zeigt die Vorschau dessen eigene.
field-draws = Ausgeloste Varianten
field-draws-hint = Jede Runde einer Serie lost andere aus. Gewählt und ausgelost zusammen hat eine Runde höchstens zwei.
problem-twists = Eine Runde hat höchstens zwei Varianten, gewählt und ausgelost zusammen.
field-placement = Verteilung
placement-mixed = Gemischt
placement-mixed-about = Bots und Menschen teilen sich die Galaxien. In den mitgelieferten Regelwerken füllen sich die ersten nebeneinander, sodass schon zwei Menschen kämpfen können.
placement-together = Gemeinsam
placement-together-about = Menschen teilen sich eigene Galaxien, gegen die Bots. Planeten einer Galaxie können nicht gegeneinander kämpfen.
placement-rivals = Rivalen
placement-rivals-about = Keine zwei Menschen teilen sich eine Galaxie, und Allianzen sind klein.
rulesets-outdated = Es erweitert das mitgelieferte Regelwerk einer früheren Version, weil es zum jetzigen nicht passt: { $fault }

## Steps that ask first

confirm-end = { $name } jetzt beenden?
confirm-end-results = Sie endet bei Tick { $tick } von { $last }. Die Rangliste wird endgültig, und ihr Seed und die Kontonamen der Spieler werden veröffentlicht.
confirm-end-unplayed = Sie hatte noch keinen Tick und bleibt daher ohne Ergebnis.
confirm-end-series-stops = Ihre Serie endet mit ihr.
confirm-end-series-goes-on = Die nächste Runde ihrer Serie wird eröffnet.
confirm-end-undo = Nur Zurückspulen macht das rückgängig.
confirm-delete-round = { $name } löschen?
confirm-delete-round-lost = Die Runde geht für immer verloren, samt Beiträgen und Post. Sie hat { $planets }.
confirm-delete-round-results = Ihre Ergebnisse und Auszeichnungen verschwinden aus der Ruhmeshalle, den Bilanzen der Spieler und der Tabelle ihrer Serie. Sie zählt für keine Wertung mehr.
confirm-delete-ruleset = Das Regelwerk { $name } löschen?
confirm-delete-ruleset-lost = Sein Text geht verloren, wenn du ihn nicht heruntergeladen hast. Runden, die es verwenden, behalten ihre eigenen Kopien.
