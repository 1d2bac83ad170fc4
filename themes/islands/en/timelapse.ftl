timelapse-clusters = Neighbouring seas
timelapse-map = { $count ->
    [1] Map of sea { $cluster } at tick { $tick }, with one island
   *[other] Map of sea { $cluster } at tick { $tick }, with { $count } islands
}
timelapse-hint = A dot’s area follows the island’s score, the top ten show their rank, and a pin marks your own. Islands have the places and the alliances that they ended the round with.
timelapse-leaders = The top ten of all seas
timelapse-gone = An island that has left
