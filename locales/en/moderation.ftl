## Moderation

staff-title = Moderation
staff-queue = Reports and letters
staff-none = Nothing is waiting.
staff-answer = Answer
staff-remove = Remove the post
staff-close = Close
staff-since = since { $time }
staff-mute = Mute
staff-muted = Muted until { $time }: { $reason }
staff-unmute = Lift the mute
staff-rename = Rename
staff-ban = Ban
staff-ban-lead = Its planets are frozen in all rounds that are still going on, until the ban is lifted.
staff-unban = Lift the ban
alarm-frozen = This planet was frozen by a ban.
staff-role = Change the role
staff-role-lead = Moderators deal with reports and players. Admins also run the rounds, and cannot be made anything else again.
report-post = A post
report-name = A name or a player
report-letter = A letter
role-player = Player
role-moderator = Moderator
role-admin = Admin
mute-hour = An hour
mute-day = A day
mute-week = A week
mute-month = 30 days
field-mute = For
field-reason = Reason
field-reason-hint = The player can read it.
field-account-rename = The account's new name
field-account-rename-hint = Every page tells them of it. Until they have seen that, the old name logs them in too.
field-group-rename = New name
field-group-rename-hint = Its description is removed too.
notice-closed = It is dealt with.

## A reported post

case-announcements = In the announcements
case-desk = In a conversation with the staff
case-forum = In the forum of { $round }
case-galaxy = On a galaxy's private board in { $round }
case-alliance = On an alliance's private board in { $round }
case-mail = In private mail in { $round }
case-private = The rest of this conversation is closed to the staff.
case-reported = Reported
case-gone = The post has been removed. It said:

## The list of accounts

directory-title = Accounts
directory-filters = Which accounts
directory-all = All
directory-staff = Staff
directory-waiting = Waiting
directory-muted = Muted
directory-banned = Banned
directory-registered = Registered { $day }
directory-active = last here { $day }
directory-none = No account matches.
field-any-name = Account, ruler or planet

## Hints of multiple accounts

hints-title = Multiple accounts
hints-lead = Each of these can have an honest reason. Nothing happens unless you act.
hints-none = There is no such pair.
hints-addresses = Shared networks
hints-addresses-lead = Both have lately sent forms from the same network.
hints-addresses-times = Networks: { $count }
hints-aid = One-way aid
hints-aid-lead = The first has given to the second, directly or through a fund, and little has come back.
hints-aid-times = { $count } times, in { $round }
hints-battles = Staged battles
hints-battles-lead = The first has thrown fleets away against the second, or has left asteroids to them with no ship anywhere.
hints-battles-times = { hints-aid-times }

## The audit log

audit-title = Audit log
audit-none = There is no entry.
audit-round-deleted = (a deleted round)
audit-never = never
audit-until = until { $time }: { $reason }
audit-people = { $count ->
    [one] one person
   *[other] { $count } people
}
audit-command-line = The command line
audit-create = Created a round
audit-start = Started
audit-pause = Paused
audit-resume = Resumed
audit-tick = Ticked
audit-reschedule = Rescheduled
audit-edit = Changed the name, start or access
audit-extend = Extended
audit-end = Ended
audit-delete = Deleted a round
audit-rules = Changed the rules
audit-repeat = Set the repetition
audit-invite = Invited
audit-withdraw = Withdrew an invitation
audit-save = Saved a ruleset
audit-forget = Deleted a ruleset
audit-reset-link = Issued a reset link
audit-announce = Posted as staff
audit-answer = Wrote to
audit-remove = Removed a post
audit-close = Closed a report
audit-mute = Muted
audit-unmute = Lifted a mute
audit-ban = Banned
audit-unban = Lifted a ban
audit-rename = Renamed
audit-appoint = Changed the role

## Steps that ask first

confirm-ban = Ban { $name }?
confirm-ban-reason = They can no longer play or post, and will read this reason: { $reason }
confirm-ban-planet = { $planet } in { $round } is frozen until the ban is lifted.
confirm-ban-for-good = Lifting the ban does not give back the ticks that were missed, the missions of fleets and probes, market orders, or a rank in an alliance.
confirm-ban-role = They are no longer a moderator, even when the ban is lifted.
confirm-admin = Make { $name } an admin?
confirm-admin-button = Make an admin
confirm-admin-powers = An admin can end and rewind every round, and set a new password for every account, yours too.
confirm-admin-undo = No page can take the role away again. Only the server’s command line can.
