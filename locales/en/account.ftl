register = Register
register-title = Create an account
register-login = I have an account
setup-title = Create the admin's account
setup-lead = This account will run the server, and can play like any other. The link works once.
login-title = Log in
login-register = Create an account
login-forgot = Forgotten your password? The admin can give you a link to set a new one.
logout = Log out

account-title = Your account
account-lead = You are logged in as { $name }.
password-title = Change password
password-lead = This logs you out on all other devices.
reset-title = Set a new password
delete-title = Delete account
delete-lead = Your planets leave all rounds that are still going on, and your names are erased from past ones. This cannot be undone.
delete-admin = You are an admin. If no other is left, the server prints a new set-up link when it next starts.
delete-button = Delete my account for good

field-name = Name
field-new-name = Name
field-new-name-hint = Up to 32 characters, in any script.
field-password = Password
field-first-password = Password
field-first-password-hint = At least 8 characters.
field-current-password = Current password
field-new-password = New password
field-new-password-hint = { field-first-password-hint }

notice-logged-out = You are logged out.
notice-password-changed = Your password is changed.
notice-account-deleted = Your account is deleted.
