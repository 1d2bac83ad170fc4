# Tokens, the API's errors, and rounds in which programs play.

program = Program
arena = Arena
planet-at-program = { $name } ({ $at }, program)
field-programs = Programs
programs-off = People only
programs-off-about = Players' programs can read the round, and cannot play in it.
programs-on = Programs may play
programs-on-about = Players can have their own programs play. Such a planet is labelled for the rest of the round.
notice-programs = It is saved.
audit-programs = Set whether programs may play

field-players = Who plays
game-people = People
game-people-about = Programs cannot play.
game-arena = Programs
game-arena-about = An arena, in which players' own programs play. Public arenas have a ladder of their own.
ladder-arenas = Arena ladder
ladder-arenas-lead = Players' own programs are rated in public arenas, against each other and against the built-in bots. Those count 1,300 if they are easy, and 1,900 if they are masters. A rating is provisional until it rests on { $count } games.
career-arenas = Arenas

tokens-title = API tokens
tokens-lead = With a token, a program of yours can read your rounds, or play in those that allow it. No token can change your account. A new password revokes them all.
tokens-description = The API's description
tokens-copy = Your new token
tokens-made = Made { $time }.
tokens-used = Last used around { $time }.
tokens-unused = Never used.
tokens-revoke = Revoke
tokens-button = Make a token
field-token-name = What it is for
field-scope = What it may do
scope-read = Read
scope-read-about = It sees your planets, scans and boards, but not your mail. An alliance's tools need no more.
scope-play = Play
scope-play-about = It also gives commands, reads and writes your mail, and opens arenas.
notice-new-token = Copy the token now: it is not shown again.
notice-revoked = The token is revoked.

refusal-too-many-tokens = An account can have at most { $max } tokens. Revoke one first.
refusal-no-programs = Programs may not play in this round.
refusal-not-a-game = This round ticks on its schedule alone. It has no Ready, no lobby and no votes.
error-bad-token-title = No token
error-bad-token = Send a token that has not been revoked, as "Authorization: Bearer TOKEN". You make one under /account/tokens.
error-read-only-title = This token only reads
error-read-only = That takes a token which may play.
error-bad-input = "{ $field }" cannot be read: { $cause }
