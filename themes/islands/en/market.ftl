pair-crystal-ore = Iron for timber
pair-supplies-ore = Supplies for timber
pair-supplies-crystal = Supplies for iron
pair-alloy-ore = Tar for timber
pair-alloy-crystal = Tar for iron
pair-alloy-supplies = Tar for supplies
aid-lead = Atoll-mates and allies can give each other stocks. Within { $ticks } ticks, an island can be given { $percent }% of its value, from all givers, funds and bargains on the market together. You can still be given { $left } worth.
aid-nobody = You have no atoll-mate or ally yet.
