login-with = Continue with { $provider }
login-again = Log in again
login-start-over = Start again
confirm-by-login = Your account has no password, so this works only within ten minutes of logging in.
register-vouched = { $provider } has confirmed who you are. Choose a name for your new account. If you have an account here already, log in to it and link { $provider } on its page.

logins-title = Linked logins
logins-lead = Once you have linked a service, you can log in through it. This site learns only your id and your name there.
logins-linked = Linked
logins-link = Link { $provider }
logins-unlink = Unlink { $provider }
notice-linked = The service is linked.
notice-unlinked = The service is no longer linked.

two-factor-title = Two-factor login
two-factor-owed = On this site, staff must set up two-factor login before anything else.
two-factor-lead = With this, logging in also takes a code from an authenticator app. Scan the picture with your app, and type the code that it shows. Your other browsers are then logged out.
two-factor-qr = QR code for your authenticator app
two-factor-key = Or type this key into the app:
two-factor-open = Open the app on this device
two-factor-turn-on = Turn on
two-factor-turn-off = Turn off
two-factor-is-on = Two-factor login is on. You have { $count ->
    [0] no recovery code
    [one] one recovery code
   *[other] { $count } recovery codes
  } left.
field-app-code = Code from the app
field-any-code = Code
field-any-code-hint = The six digits from your authenticator app, or one of your recovery codes.
recovery-title = Recovery codes
recovery-keep = Keep these somewhere safe, because they are shown only now. If you lose your app, each logs you in once.
recovery-renew = Make new recovery codes
notice-two-factor-on = Two-factor login is on.
notice-two-factor-off = Two-factor login is off.
notice-new-codes = Your old recovery codes no longer work.
audit-reset-two-factor = Turned off two-factor login

sessions-title = Sessions
sessions-lead = These browsers are logged in to your account. If you do not know one, log it out and change your password.
sessions-unknown = Unknown browser
sessions-since = Logged in { $time }
sessions-own = This one
sessions-end-others = Log out all others
notice-sessions-ended = Logged out there.

refusal-log-in-again = You logged in more than ten minutes ago. Log in again to do this.
refusal-login-expired = This login has taken too long, or was begun in another browser. Please start again.
refusal-wrong-code = That code is wrong. Check that the clock of your device is right.
refusal-code-used = That code has been used. Wait for the next one.
refusal-too-many-codes = There have been too many wrong codes. Try again in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
  }.
refusal-two-factor-is-on = Two-factor login has been turned on meanwhile, with another key.
refusal-provider-refused = { $value } has not logged you in.
refusal-provider-failed = { $value } could not be reached, or gave an answer that this site cannot use. Try again later, or tell the host.
refusal-identity-taken = That login is linked to another account here.
refusal-password-needed = Set a password first, so that you can still log in.
refusal-already-linked = Your account is linked to another login at that service. Unlink that first.
