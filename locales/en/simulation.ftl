simulation-title = Simulation
simulation-summary = { $ruleset }: { $rounds } { $rounds ->
    [1] round
   *[other] rounds
} of { $bots } bots for { $ticks } ticks. Raids: { $battles }. Battles for sites: { $sites }. Trades: { $trades }. In an alliance: { $allied }%. Mean score: { $score }.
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

tournament-thoughtful = Thoughtful strategies, at two visits a day
tournament-one-trick = Strategies with one trick
tournament-measures = Measures
measure-trick_score = Mean score of the best trick, of the best thoughtful strategy's
measure-trick_wins = Rounds won by the trick that wins most
measure-ways_score = Mean score of the weakest of raider, turtle and miner, of the best's
measure-ways_wins = Rounds won by whichever of them wins fewest
measure-bloodless = Battles that cost neither side a ship
measure-halfway = Rounds won by the leader at halfway
measure-setback = Final score after a setback at halfway, of the unharmed twin's
measure-rhythm = Score at two visits a day, of that at a visit on every tick
measure-factions = Mean score of the weakest faction, of the strongest's
measure-met = met
measure-missed = missed

column-measured = Measured
column-asked = Asked
column-verdict = Verdict
column-score = Score
column-percent = %
column-size = Asteroids
column-experience = Experience
column-renown = Renown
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
