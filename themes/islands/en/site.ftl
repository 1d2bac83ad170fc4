home-lead = Settle an island, and it grows while you are away. Each tick brings income and moves your orders on; turns build up in between. Two short visits a day are enough.
planets = { $count } { $count ->
        [1] island
       *[other] islands
    }
practice-delete-lost = Your island in it is lost for good.
award-landlord-for = Islets: { $count }
award-plunderer-for = Islets taken: { $count }
error-forbidden = This is for the staff, or for the members of an atoll or an alliance that you are not in, or it takes a higher rank there.
error-no-planet-title = No island
error-no-planet = You have no island in this round.
