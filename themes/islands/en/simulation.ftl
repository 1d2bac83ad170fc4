simulation-late = In the last tenth, { $structures }% of the islands gained structures, { $technologies }% technologies and { $ships }% ships. Unspent stocks are { $unspent }% of the final score.
simulation-sizes = Mean islets
simulation-usage = Share of the islands that built each thing
measure-ways_score = Mean score of the weakest of raider, turtle and woodcutter, of the best's
column-size = Islets
column-miner = woodcutter
