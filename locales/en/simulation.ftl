simulation-title = Simulation
simulation-summary = { $ruleset }: { $rounds } { $rounds ->
    [1] round
   *[other] rounds
} of { $bots } bots for { $ticks } ticks. Battles: { $battles }. Trades: { $trades }. In an alliance: { $allied }%. Mean score: { $score }.
simulation-never = Never built: { $items }.
simulation-late = In the last tenth, { $structures }% of the planets gained structures, { $technologies }% technologies and { $ships }% ships. Unspent stocks are { $unspent }% of the final score.
simulation-digest = Digest: { $digest }
simulation-factions = By faction
simulation-personalities = By personality
simulation-hard = By personality, hard bots only
simulation-strengths = By strength
simulation-rhythms = Score by how often a bot looks in
simulation-growth = Mean score
simulation-sizes = Mean asteroids
simulation-fleets = Mean value of the fleet
simulation-usage = Share of the planets that built each thing

column-score = Score
column-percent = %
column-size = Asteroids
column-experience = Experience
column-ships = Fleet
column-taken = Plundered
column-wins = Wins
column-every-tick = Every tick
column-twice-a-day = Twice a day
column-miner = miner
column-raider = raider
column-turtle = turtle
column-trader = trader
column-opportunist = opportunist
