language-name = Deutsch

## The frame

skip = Zum Inhalt springen
nav-site = Website
nav-round = Runde
nav-section = Bereich
nav-pages = Seiten
nothing = nichts
save = Speichern
notice-kept = Gespeichert.
confirm-back = Nein, zurück
draft = Das wurde nicht gespeichert. Kopiere es, wenn du es behalten willst.
nothing-to-do = Auf dieser Seite gibt es nichts mehr zu tun.
list-and = { $first } und { $last }
percent = { $count } %

page-first = Erste
page-previous = Zurück
page-next = Weiter
page-last = Letzte
page-of = Seite { $page } von { $pages }

## Time

unit-days = { $count } d
unit-hours = { $count } h
unit-minutes = { $count } min
unit-seconds = { $count } s
unit-milliseconds = { $whole },{ $tenths } ms
weekday-1 = Mo
weekday-2 = Di
weekday-3 = Mi
weekday-4 = Do
weekday-5 = Fr
weekday-6 = Sa
weekday-7 = So

tick = Tick { $tick }
tick-of = Tick { $tick } von { $last }
ticks = { $count } { $count ->
        [1] Tick
       *[other] Ticks
    }
# Follows both "bei" and "bis", so it has no article.
future-tick = { $count ->
        [1] Tick { $tick }, in einem Tick
       *[other] Tick { $tick }, in { $count } Ticks
    }

future-tick-at = { $when } ({ $time })
tick-after-the-end = Tick { $tick }, also nach dem Ende der Runde
past-tick = Tick { $tick }

phase-upcoming = Demnächst
phase-running = Läuft
phase-paused = Pausiert
phase-ended = Beendet
clock-lobby = Wartet auf den Start durch den Admin
clock-starts = Beginnt in { $wait }
clock-next = Nächster Tick in { $wait }
clock-due = Ein Tick ist jetzt fällig
clock-practice = Tickt, wenn du es sagst
clock-paused = Vom Admin pausiert
clock-ended = Die Runde ist zu Ende
time-lost = Der Server konnte nicht jeden Tick pünktlich ausführen, zuletzt vor Tick { $tick }. Kein Tick ist ausgefallen: Die Runde endet { $lost } später als geplant.

## The list of rounds

home-title = Runden
home-lead = Gründe einen Planeten, und er wächst, während du weg bist. Jeder Tick bringt Erträge und treibt deine Aufträge voran; dazwischen sammeln sich Züge an. Zwei kurze Besuche am Tag genügen.
home-current = Offene Runden
home-past = Vergangene Runden
home-none = Im Moment gibt es keine Runde.
home-visit = { $planet } besuchen
planets = { $count } { $count ->
        [1] Planet
       *[other] Planeten
    }
planets-with-bots = { planets }, davon { $bots } { $bots ->
    [1] Bot
   *[other] Bots
}

## Practice rounds

practice-title = Übung
practice-link = Gegen Bots üben
practice-lead = Eine eigene Runde gegen { $bots } Bots, über { $ticks } Ticks nach den Blitzregeln. Sie tickt nur, wenn du den Knopf drückst, niemand sonst sieht sie, und sie zählt für nichts. Nach { $kept } ohne Tick wird sie gelöscht.
practice-button = Starten
practice-own = Deine Übungsrunden
practice-delete = Löschen
practice-delete-question = Diese Übungsrunde löschen?
practice-delete-lost = Dein Planet darin geht für immer verloren.
practice-tick = Nächster Tick
practice-ticks = Bis zu { $count } Ticks
field-opponents = Gegner
practice-easy = Leicht
practice-fair = Mittel
practice-hard = Schwer
practice-master = Meister
practice-mixed = Von allem etwas

## The hall of fame

fame-title = Ruhmeshalle
fame-none = Noch ist keine Runde zu Ende gegangen.
fame-player = Spieler
fame-awards = Auszeichnungen
fame-wonders = Wunder
fame-own = Deine vergangenen Runden
fame-no-career = Du hast noch keine Runde beendet. Danach können auch andere diese Seite sehen.
fame-rank = { $rank } von { $planets }
award-player = Bester Spieler
award-player-for = { $count } Punkte
award-landlord = Großgrundbesitzer
award-landlord-for = Asteroiden: { $count }
award-builder = Baumeister
award-builder-for = Stufen und Technologien: { $count }
award-veteran = Veteran
award-veteran-for = { $count } Erfahrung
award-plunderer = Plünderer
award-plunderer-for = Erbeutete Asteroiden: { $count }
award-bulwark = Bollwerk
award-bulwark-for = Angreifer im Wert von { $count } zerstört

## The status page

status-title = Serverstatus
status-now = Die Serverzeit ist { $time }.
status-progress = Fortschritt
status-next = Nächster
status-last = Letzter Tick
status-lateness = Verspätung
status-duration = Dauer
status-phases = Phasen
status-error = Letzter Fehler
status-by-hand = von einem Admin ausgelöst
status-failing = Der nächste Tick ist fehlgeschlagen und wird erneut versucht. Nichts geht verloren.
tick-phase-plans = Pläne { $time }
tick-phase-steps = Schritte { $time }
tick-phase-market = Markt { $time }
tick-phase-war = Krieg { $time }
tick-phase-standings = Rangliste { $time }
incident-failed = Tick { $tick } schlug { $count ->
        [1] einmal fehl ({ $time }).
       *[other] { $count }-mal fehl (zuletzt { $time }).
    }
incident-set_aside = Tick { $tick } lief ({ $time }), stellte aber { $count } { $count ->
        [1] Vorgang
       *[other] Vorgänge
    } zurück.

## Error pages

plain-http = Über unverschlüsseltes HTTP kannst du nicht angemeldet bleiben, denn die Cookies dieses Servers gehen nur über HTTPS. Mach weiter unter
twist = Variante
twist-in-force = In dieser Runde
twists-title = Varianten
error-home = Zurück zu den Runden
error-stranger-title = Nicht angemeldet
error-stranger = Melde dich zuerst an.
error-forbidden-title = Nicht für dich
error-forbidden = Das ist für das Team oder für die Mitglieder einer Galaxie oder Allianz, der du nicht angehörst, oder es braucht dort einen höheren Rang.
error-banned-title = Gesperrt
error-banned = Dieses Konto ist gesperrt. Den Grund nennt seine Seite, oben unter seinem Namen.
error-bad-page-title = Diese Seite gibt es nicht
error-bad-page = Die Seite muss eine ganze Zahl ab 1 sein.
error-cross-site-title = Von einer anderen Website gesendet
error-cross-site = Dieses Formular kam von einer anderen Website, daher ist nichts geschehen. Wenn du das warst, öffne die Seite hier und sende es noch einmal.
error-not-found-title = Nicht gefunden
error-not-found = Unter dieser Adresse ist nichts.
error-no-planet-title = Kein Planet
error-no-planet = Du hast in dieser Runde keinen Planeten.
error-link-spent-title = Dieser Link gilt nicht mehr
error-link-spent = Er wurde schon benutzt, ist abgelaufen oder wurde nicht ganz kopiert. Bitte den Admin um einen neuen.
error-wrong-method-title = Hier nicht möglich
error-wrong-method = Diese Adresse nimmt solche Anfragen nicht an.
error-incomplete-title = Das Formular kam nicht an
error-incomplete = Die Verbindung brach ab oder war zu langsam, daher ist nichts geschehen. Geh zurück und sende es noch einmal.
error-too-large-title = Zu viel
error-too-large = Ein Formular darf höchstens { $max } Bytes enthalten, daher ist nichts geschehen.
error-too-many-fields-title = Zu viele Felder
error-too-many-fields = Nichts ist geschehen. Ein Formular oder eine Adresse darf höchstens { $max } Felder haben.
error-not-a-form-title = Kein Formular
error-not-a-form = Sende die Werte als application/x-www-form-urlencoded.
error-rate-limited-title = Zu viele Versuche
error-rate-limited = Nichts ist geschehen. Versuch es in { $wait } wieder.
error-busy-title = Der Server ist ausgelastet
error-busy = Nichts ist geschehen. Versuch es in { $wait } wieder.
error-outage-title = Der Server kann seine Datenbank nicht nutzen
error-outage = Der Grund steht für den Admin im Log. Sende dasselbe Formular später noch einmal: Es zählt nur einmal.
error-internal-title = Etwas ist schiefgegangen
error-internal = Der Fehler liegt beim Server und steht in seinem Log. Du kannst dasselbe Formular gefahrlos noch einmal senden: Es zählt nur einmal.

nav-more = Mehr
forecast-update = Vorhersage erneuern
