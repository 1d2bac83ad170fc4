tab-timelapse = Time-lapse
timelapse-watch = Watch the round as a time-lapse
timelapse-none = No history of this round was recorded.
timelapse-results = Results

## The controls

timelapse-play = Play
timelapse-pause = Pause
timelapse-tick = Tick { $tick } of { $last }
timelapse-choose = Tick to show
timelapse-show = Show
timelapse-frames = Frames
timelapse-first = Start
timelapse-last = End
timelapse-clusters = Neighbouring clusters

## The frame

timelapse-map = { $count ->
    [1] Map of cluster { $cluster } at tick { $tick }, with one planet
   *[other] Map of cluster { $cluster } at tick { $tick }, with { $count } planets
}
timelapse-planet = { $planet }, { $faction }: rank { $rank }, score { $score }
timelapse-hint = A dot’s area follows the planet’s score, the top ten show their rank, and a pin marks your own. Planets have the places and the alliances that they ended the round with.
timelapse-leaders = The top ten of all clusters
timelapse-change = Change
timelapse-new = New
timelapse-gone = A planet that has left
timelapse-headlines = Since the frame before
timelapse-quiet = Nothing made the headlines.
timelapse-more = More in the chronicle
