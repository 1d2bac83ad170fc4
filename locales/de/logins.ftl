login-with = Weiter mit { $provider }
login-again = Neu anmelden
login-start-over = Von vorn beginnen
confirm-by-login = Dein Konto hat kein Passwort, daher geht das nur in den zehn Minuten nach dem Anmelden.
register-vouched = { $provider } hat bestätigt, wer du bist. Wähle einen Namen für dein neues Konto. Hast du hier schon eines, melde dich dort an und verknüpfe { $provider } auf seiner Seite.

logins-title = Verknüpfte Anmeldungen
logins-lead = Hast du einen Dienst verknüpft, kannst du dich über ihn anmelden. Diese Seite erfährt nur deine Kennung und deinen Namen dort.
logins-linked = Verknüpft
logins-link = { $provider } verknüpfen
logins-unlink = { $provider } trennen
notice-linked = Der Dienst ist verknüpft.
notice-unlinked = Der Dienst ist nicht mehr verknüpft.

two-factor-title = Zwei-Faktor-Anmeldung
two-factor-owed = Auf dieser Seite muss das Team zuerst die Zwei-Faktor-Anmeldung einrichten.
two-factor-lead = Damit brauchst du zum Anmelden auch einen Code aus einer Authenticator-App. Scanne das Bild mit deiner App und gib den Code ein, den sie zeigt. Deine anderen Browser werden dann abgemeldet.
two-factor-qr = QR-Code für deine Authenticator-App
two-factor-key = Oder gib diesen Schlüssel in die App ein:
two-factor-open = Die App auf diesem Gerät öffnen
two-factor-turn-on = Einschalten
two-factor-turn-off = Ausschalten
two-factor-is-on = Die Zwei-Faktor-Anmeldung ist an. Du hast { $count ->
    [0] keinen Notfallcode mehr
    [one] noch einen Notfallcode
   *[other] noch { $count } Notfallcodes
  }.
field-app-code = Code aus der App
field-any-code = Code
field-any-code-hint = Die sechs Ziffern aus deiner Authenticator-App oder einer deiner Notfallcodes.
recovery-title = Notfallcodes
recovery-keep = Bewahre sie sicher auf, denn sie werden nur jetzt gezeigt. Verlierst du deine App, meldet dich jeder einmal an.
recovery-renew = Neue Notfallcodes erzeugen
notice-two-factor-on = Die Zwei-Faktor-Anmeldung ist an.
notice-two-factor-off = Die Zwei-Faktor-Anmeldung ist aus.
notice-new-codes = Deine alten Notfallcodes gelten nicht mehr.
audit-reset-two-factor = Zwei-Faktor-Anmeldung ausgeschaltet

sessions-title = Sitzungen
sessions-lead = In diesen Browsern bist du angemeldet. Kennst du einen nicht, melde ihn ab und ändere dein Passwort.
sessions-unknown = Unbekannter Browser
sessions-since = Angemeldet { $time }
sessions-own = Dieser
sessions-end-others = Alle anderen abmelden
notice-sessions-ended = Dort bist du abgemeldet.

refusal-log-in-again = Deine Anmeldung ist über zehn Minuten her. Melde dich dafür neu an.
refusal-login-expired = Diese Anmeldung hat zu lange gedauert oder wurde in einem anderen Browser begonnen. Bitte beginne von vorn.
refusal-wrong-code = Der Code ist falsch. Prüfe, ob die Uhr deines Geräts richtig geht.
refusal-code-used = Der Code wurde schon benutzt. Warte auf den nächsten.
refusal-too-many-codes = Es gab zu viele falsche Codes. Versuche es in { $minutes ->
    [one] einer Minute
   *[other] { $minutes } Minuten
  } wieder.
refusal-two-factor-is-on = Die Zwei-Faktor-Anmeldung wurde inzwischen mit einem anderen Schlüssel eingeschaltet.
refusal-provider-refused = { $value } hat dich nicht angemeldet.
refusal-provider-failed = { $value } war nicht erreichbar oder gab eine Antwort, mit der diese Seite nichts anfangen kann. Versuche es später wieder oder sag dem Betreiber Bescheid.
refusal-identity-taken = Diese Anmeldung ist hier mit einem anderen Konto verknüpft.
refusal-password-needed = Lege zuerst ein Passwort fest, damit du dich weiter anmelden kannst.
refusal-already-linked = Dein Konto ist mit einer anderen Anmeldung bei diesem Dienst verknüpft. Trenne die zuerst.
