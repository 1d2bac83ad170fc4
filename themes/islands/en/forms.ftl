problem-coordinates = Enter an island's coordinates, such as 1:2:3.
problem-galaxy = Enter an atoll, such as 1:2.
refusal-planet-name-taken = An island in this round has that name, or one that looks just like it.
refusal-already-joined = You already have an island in this round.
refusal-not-joined = You have no island in this round.
refusal-no-room-for-asteroids = An island can hold at most { $max } islets.
refusal-outdated = { $value ->
    [level] That level is no longer the next one: your orders have changed
    [order] That order has started, so cancelling it now loses a part of its price
    [fleet] That fleet is on another voyage, a recall now costs ships, or another fleet has taken its number
    [market-order] That order is closed, and you have placed another in its pair
    [vacation] Your vacation has begun or ended
    [attack] No attack lands there at that tick any more
    [membership] Your atoll, your alliance or its members have changed
    [treaty] That offer or pact has changed or is gone
   *[wonder] The wonder has been begun or given up
}. Nothing was done. This page shows how things stand now.
refusal-not-enough-energy = That takes { $need } gold, and you have { $have }.
refusal-cannot-fly = { $item } is a harbour defence, and cannot join a fleet.
refusal-no-energy-to-turn-back = Your order to turn back needs a scout, for { $need } gold, and you have { $have }. Wait, or switch the order off under “While away”.
refusal-too-many-probes = You can have { $max } scouts out at once.
refusal-no-such-planet = There is no island at these coordinates.
refusal-target-is-self = That is your own island.
refusal-target-is-friend = You cannot attack an atoll-mate or an ally.
refusal-target-is-no-friend = You can help only atoll-mates and allies.
refusal-target-protected = That island is new, and protected until tick { $until } at the latest.
refusal-target-on-vacation = That island is on vacation, or about to be.
refusal-target-too-small = That island is too small for you. A target needs a value of { $value } or a score of { $score }.
refusal-still-protected = A protected island cannot do that. Your protection ends at tick { $until }, or when you attack.
refusal-nothing-to-sabotage = Fair play lets that island lose no level at the moment: it has built too little, or has just lost some. No agent was sent.
refusal-rules-take-away = A round that exists cannot lose anything that an island could own, and its atolls cannot change. These are missing or not as they must be: { $keys }.
