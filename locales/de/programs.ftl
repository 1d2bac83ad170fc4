# Tokens, die Fehler der API und Runden, in denen Programme spielen.

program = Programm
arena = Arena
planet-at-program = { $name } ({ $at }, Programm)
field-programs = Programme
programs-off = Nur Menschen
programs-off-about = Eigene Programme können die Runde lesen, aber nicht mitspielen.
programs-on = Programme erlaubt
programs-on-about = Eigene Programme dürfen spielen. Ein solcher Planet ist für den Rest der Runde gekennzeichnet.
notice-programs = Gespeichert.
audit-programs = Festgelegt, ob Programme spielen dürfen

field-players = Wer spielt
game-people = Menschen
game-people-about = Programme können nicht mitspielen.
game-arena = Programme
game-arena-about = Eine Arena, in der eigene Programme spielen. Öffentliche Arenen haben eine eigene Wertungsliste.
ladder-arenas = Wertungsliste der Arenen
ladder-arenas-lead = Eigene Programme werden in öffentlichen Arenen gewertet, gegeneinander und gegen die eingebauten Bots. Leichte Bots zählen 1.300, Meister 1.900. Eine Wertung ist vorläufig, bis sie auf { $count } Spielen beruht.
career-arenas = Arenen

tokens-title = API-Tokens
tokens-lead = Mit einem Token kann ein Programm von dir deine Runden lesen oder dort spielen, wo es erlaubt ist. Kein Token kann dein Konto ändern. Ein neues Passwort widerruft alle.
tokens-description = Die Beschreibung der API
tokens-copy = Dein neues Token
tokens-made = Erstellt: { $time }.
tokens-used = Zuletzt benutzt: etwa { $time }.
tokens-unused = Nie benutzt.
tokens-revoke = Widerrufen
tokens-button = Token erstellen
field-token-name = Wofür es ist
field-scope = Was es darf
scope-read = Lesen
scope-read-about = Es sieht deine Planeten, Scans und Foren, aber nicht deine Post. Mehr brauchen die Werkzeuge einer Allianz nicht.
scope-play = Spielen
scope-play-about = Es gibt auch Befehle, liest und schreibt deine Post und eröffnet Arenen.
notice-new-token = Kopiere das Token jetzt: Es wird nicht noch einmal angezeigt.
notice-revoked = Das Token ist widerrufen.

refusal-too-many-tokens = Ein Konto kann höchstens { $max } Tokens haben. Widerrufe zuerst eines.
refusal-no-programs = In dieser Runde dürfen keine Programme spielen.
refusal-not-a-game = Diese Runde tickt allein nach ihrem Zeitplan. Sie kennt kein Bereit, keine Lobby und keine Abstimmungen.
error-bad-token-title = Kein Token
error-bad-token = Sende ein Token, das nicht widerrufen ist, als „Authorization: Bearer TOKEN“. Du erstellst es unter /account/tokens.
error-read-only-title = Dieses Token darf nur lesen
error-read-only = Dafür braucht es ein Token, das spielen darf.
error-bad-input = „{ $field }“ lässt sich nicht lesen: { $cause }
