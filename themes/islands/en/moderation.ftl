staff-ban-lead = Its islands are frozen in all rounds that are still going on, until the ban is lifted.
alarm-frozen = This island was frozen by a ban.
hints-battles-lead = The first has thrown fleets away against the second, or has left islets to them with no ship anywhere.
confirm-ban-for-good = Lifting the ban does not give back the ticks that were missed, the missions of fleets and scouts, market orders, or a rank in an alliance.
case-galaxy = On an atoll's private board in { $round }
field-any-name = Account, ruler or island
