## Moderation

staff-title = Moderation
staff-queue = Meldungen und Briefe
staff-none = Nichts liegt an.
staff-answer = Antworten
staff-remove = Beitrag entfernen
staff-close = Schließen
staff-since = seit { $time }
staff-mute = Stummschalten
staff-muted = Stummgeschaltet bis { $time }: { $reason }
staff-unmute = Stummschaltung aufheben
staff-rename = Umbenennen
staff-ban = Sperren
staff-ban-lead = Die Planeten des Kontos werden in allen laufenden Runden eingefroren, bis die Sperre aufgehoben ist.
staff-unban = Sperre aufheben
alarm-frozen = Dieser Planet wurde durch eine Sperre eingefroren.
staff-role = Rolle ändern
staff-role-lead = Moderatoren kümmern sich um Meldungen und Spieler. Admins leiten außerdem die Runden und lassen sich nicht wieder herabstufen.
report-post = Ein Beitrag
report-name = Ein Name oder ein Spieler
report-letter = Ein Brief
role-player = Spieler
role-moderator = Moderator
role-admin = Admin
mute-hour = Eine Stunde
mute-day = Ein Tag
mute-week = Eine Woche
mute-month = 30 Tage
field-mute = Dauer
field-reason = Grund
field-reason-hint = Der Spieler kann ihn lesen.
field-account-rename = Neuer Name des Kontos
field-account-rename-hint = Jede Seite weist den Spieler darauf hin. Bis er das gesehen hat, gilt zum Anmelden auch der alte Name.
field-group-rename = Neuer Name
field-group-rename-hint = Auch die Beschreibung wird entfernt.
notice-closed = Erledigt.

## A reported post

case-announcements = In den Ankündigungen
case-desk = In einem Gespräch mit dem Team
case-forum = Im Forum von { $round }
case-galaxy = Im privaten Forum einer Galaxie in { $round }
case-alliance = Im privaten Forum einer Allianz in { $round }
case-mail = In privater Post in { $round }
case-private = Der Rest dieses Gesprächs ist dem Team nicht zugänglich.
case-reported = Gemeldet
case-gone = Der Beitrag wurde entfernt. Er lautete:

## The list of accounts

directory-title = Konten
directory-filters = Welche Konten
directory-all = Alle
directory-staff = Team
directory-waiting = Wartend
directory-muted = Stummgeschaltet
directory-banned = Gesperrt
directory-registered = Registriert { $day }
directory-active = zuletzt hier { $day }
directory-none = Kein Konto passt.
field-any-name = Konto, Herrscher oder Planet

## Hints of multiple accounts

hints-title = Mehrfachkonten
hints-lead = Für jeden dieser Fälle kann es einen ehrlichen Grund geben. Nichts geschieht, solange du nicht handelst.
hints-none = Es gibt kein solches Paar.
hints-addresses = Gemeinsame Netzwerke
hints-addresses-lead = Beide haben kürzlich Formulare aus demselben Netzwerk gesendet.
hints-addresses-times = Netzwerke: { $count }
hints-aid = Einseitige Hilfe
hints-aid-lead = Der Erste hat dem Zweiten gegeben, direkt oder über eine Kasse, und wenig kam zurück.
hints-aid-times = { $count }-mal, in { $round }
hints-battles = Gestellte Schlachten
hints-battles-lead = Der Erste hat Flotten gegen den Zweiten verheizt oder ihm Asteroiden überlassen, ohne irgendwo ein Schiff zu haben.
hints-battles-times = { hints-aid-times }

## The audit log

audit-title = Protokoll
audit-none = Es gibt keinen Eintrag.
audit-round-deleted = (eine gelöschte Runde)
audit-never = nie
audit-until = bis { $time }: { $reason }
audit-people = { $count ->
    [one] eine Person
   *[other] { $count } Personen
}
audit-command-line = Die Kommandozeile
audit-create = Runde angelegt
audit-start = Gestartet
audit-pause = Pausiert
audit-resume = Fortgesetzt
audit-tick = Tick ausgelöst
audit-reschedule = Zeitplan geändert
audit-edit = Name, Start oder Zugang geändert
audit-extend = Verlängert
audit-end = Beendet
audit-delete = Runde gelöscht
audit-rules = Regeln geändert
audit-repeat = Wiederholung festgelegt
audit-invite = Eingeladen
audit-withdraw = Einladung zurückgezogen
audit-save = Regelwerk gespeichert
audit-forget = Regelwerk gelöscht
audit-reset-link = Passwort-Link ausgestellt
audit-announce = Als Team geschrieben
audit-answer = Angeschrieben
audit-remove = Beitrag entfernt
audit-close = Meldung geschlossen
audit-mute = Stummgeschaltet
audit-unmute = Stummschaltung aufgehoben
audit-ban = Gesperrt
audit-unban = Sperre aufgehoben
audit-rename = Umbenannt
audit-appoint = Rolle geändert

## Steps that ask first

confirm-ban = { $name } sperren?
confirm-ban-reason = Der Spieler kann nicht mehr spielen oder schreiben und liest diesen Grund: { $reason }
confirm-ban-planet = { $planet } in { $round } wird eingefroren, bis die Sperre aufgehoben ist.
confirm-ban-for-good = Das Aufheben der Sperre bringt nicht zurück: verpasste Ticks, die Aufträge von Flotten und Sonden, Marktaufträge und den Rang in einer Allianz.
confirm-ban-role = Das Konto ist kein Moderator mehr, auch nach dem Aufheben der Sperre.
confirm-admin = { $name } zum Admin machen?
confirm-admin-button = Zum Admin machen
confirm-admin-powers = Ein Admin kann jede Runde beenden und zurückspulen und für jedes Konto ein neues Passwort setzen, auch für deines.
confirm-admin-undo = Keine Seite kann die Rolle wieder entziehen, nur die Kommandozeile des Servers.
