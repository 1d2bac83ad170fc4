register-approval = The staff look at each new account before it can play, unless it is made with an invitation that is still good.
register-invitation = Paste the link or the code that you were sent.
field-invitation-code = Invitation
refusal-registration-by-invitation = You need an invitation to register here. Paste its whole link.
refusal-registration-closed = This server takes no new accounts.
refusal-already-approved = This account has been let in already.
refusal-account-deleted = This account has been deleted.
account-waiting = Your account waits for approval. Until then you can look around, and tell the staff who you are.
error-unapproved-title = Not yet approved
error-unapproved = You can do this once the staff have approved your account.
error-no-account-title = Log in first
error-no-account = You need an account for this. Log in first, or register if this server lets you.
newcomers-title = Newcomers
newcomers-open = Everyone can register, so nobody needs approval or an invitation.
newcomers-approval = A new account can play once you approve it. Whoever registers with an invitation does not wait.
newcomers-invite = Registering takes an invitation. One to a round will do too.
newcomers-button = Make an invitation
newcomers-closed = Nobody can register, not even with an invitation.
newcomers-waiting = Waiting for approval
newcomers-none = Nobody is waiting.
newcomers-approve = Approve
newcomers-reject = Delete
newcomers-invitations = Invitations
newcomers-copy = Copy this link now. It is shown only once.
newcomers-invitation = For { $count } more, until { $time }
newcomers-withdraw = Withdraw
field-newcomers = How many people may use it
audit-approve = Approved an account
audit-reject = Deleted a waiting account
audit-invite-to-register = Invited people to register
audit-withdraw-to-register = Withdrew an invitation to register
newcomers-count = { $count ->
    [one] One account waits for approval.
   *[other] { $count } accounts wait for approval.
}
