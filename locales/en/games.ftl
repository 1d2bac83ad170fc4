## Opening a game

games-title = Start a game
games-link = Start a game with friends
games-lead = You get a link to send. The tick comes as soon as everyone is ready, and at the latest at its deadline.
games-button = Open the game
field-game-name = Name of the game
field-seats = Seats
game-seats-hint = For up to { $max } people, with you. Bots can fill those that stay empty.
field-pace = Pace
game-live = Live
game-live-about = 40 ticks in an evening. You have at least five minutes for each.
game-daily = Daily
game-daily-about = 40 ticks, with at least a day for each.
game-weekly = Weekly
game-weekly-about = 40 ticks, with at least a week for each.
preset-party = Party (40 ticks)
game-public = Public
game-public-about = Anyone can join. It is rated if people play against each other.
game-private = Private
game-private-about = Only those with the link can join, and it is not rated.
field-teams = Teams
game-teams = { $count ->
    [0] Everyone for themselves
   *[other] { $count } teams
}
field-more-bots = Further bots
game-bots-hint = Up to { $max }, in galaxies of their own.
game-bots = { $count ->
    [one] One further bot
   *[other] { $count } further bots
}
game-planet-hint = The others see this, and not your account's name. Leave it empty to get a made-up one.
game-account = Your new account
game-account-hint = Its name stays hidden until the game is over.

## The lobby

game-lobby = Lobby
game-title = The game
game-players = Players
game-free = { $count ->
    [one] One seat is free
   *[other] { $count } seats are free
}
game-seated = { $count } of { $seats } seats taken
game-team = Team { $number }
field-team = Your team
game-join = Take a seat
game-link = Send this link to your friends
game-starts = The game starts by itself when every seat is taken.
game-fill = Fill the seats with bots and start
game-start = Start as it is
game-leave = Leave
game-remove = Remove
seat-organiser = Runs the lobby
clock-seats = Waiting for players
home-own = Your games

## Playing

game-ready = Ready
game-not-ready = Not ready after all
game-awaited = { $count ->
    [one] Waiting for one player
   *[other] Waiting for { $count } players
}
seat-ready = Ready
seat-thinking = Not ready
seat-away = A bot stands in
seat-conceded = Has conceded
clock-deadline = Next tick in { $wait } at the latest
clock-game-paused = Paused
game-votes = By agreement
game-pause-votes = { $count } of { $all } want a pause. It lasts for as long as all do.
game-end-votes = { $count } of { $all } want to end the game as it stands.
game-pause-asked = A pause is asked for
game-end-asked = The end is asked for
game-pause = Vote for a pause
game-end = Vote to end it
game-end-question = Vote to end the game?
game-end-lost = Once all who still play have voted so, it ends with the scores as they are. It waits for anyone who has only just stepped away.
game-withdraw = Take my vote back
game-absence = If you cannot go on
game-absence-lead = A bot can play your planet until you take it back. It also takes over after you have missed { $count } deadlines in a row. If you have been away for that long when the game ends, you have lost.
game-hand-over = Hand it to a bot
game-take-back = Take my planet back
game-concede = Concede
game-concede-question = Concede this game?
game-concede-lost = You have then lost it, and a bot plays your planet to the end.
game-rematch = Rematch
game-rematch-open = The rematch is { $name }.

## Moderation

game-report = Report this game's name
game-rename = Rename
game-call-off = Call the game off
game-call-off-question = Call this game off?
game-call-off-lost = Its lobby closes, and it never starts.
notice-game-renamed = The game has its new name.
notice-game-called-off = The game is called off.

## Alerts

alert-your_move = Waiting for you
alert-handed_over = A bot has taken over your planet
alert-rematch = A rematch is open
letter-your-move = The game { $round } is waiting for { $planet }. It goes on at { $when } at the latest.
letter-handed-over = You have missed several deadlines in { $round }, so a bot plays { $planet } until you take it back.
letter-rematch = A player of { $round } has opened a rematch, and there is a seat for { $planet }.

## Refusals

refusal-games-closed = The host of this server does not let you open games.
refusal-too-many-games = { $max } games that you have opened are still going on. You can open another when one has ended.
refusal-too-many-games-today = You can open { $max } games in a day.
refusal-no-room-for-games = This server has as many games as it can take. Join one, or try again later.
refusal-uneven-teams = The seats must divide evenly into two or more teams.
refusal-no-opponent = There would be nobody to play against. It takes another player, or bots.
refusal-game-has-started = This game has started already.
refusal-game-full = Every seat is taken.
refusal-team-full = This team is full.
refusal-no-such-team = The game has no such team.
refusal-removed-from-game = You have been removed from this game.
refusal-not-the-organiser = Only the player who runs the lobby can do that.
refusal-tick-has-come = That tick has come already. Look at what it has brought before you are ready for the next.
refusal-handed-over = A bot is playing your planet. Take it back to play on.
refusal-conceded = You have conceded, and a bot plays your planet to the end.
refusal-never-played = This game was called off, so it has no rematch.
refusal-no-next-round = The next round of this series is not open.
refusal-no-alliance-to-enlist = You are in no alliance in this round.

## Ratings, titles and series

ladder-title = Ladder
ladder-lead = Public games between people are rated. Everyone starts at 1,500, and leaving a game counts as losing it. A rating is provisional until it rests on { $count } games.
ladder-none = No rated game has ended yet.
ladder-rating = Rating
ladder-wins = Wins
ladder-of = { $wins } of { $games }
ladder-provisional = Provisional
career-titles = Titles
career-earned = Earned
career-place = Place { $place }
career-unrated = No rated game yet.
title-settler = Settler
title-settler-about = Finish a public round or game.
title-duellist = Duellist
title-duellist-about = Win a rated game.
title-veteran = Veteran
title-veteran-about = Finish ten public rounds or games.
title-decorated = Laureate
title-decorated-about = Win ten awards.
title-sovereign = Sovereign
title-sovereign-about = Come first among 25 planets or more.
title-architect = Architect
title-architect-about = Win with your alliance's wonder.
title-conqueror = Conqueror
title-conqueror-about = Win ten rated games.
title-strategist = Strategist
title-strategist-about = Reach a rating of 1,800 that is no longer provisional.
tab-series = Series
series-link = The standings of the series
series-lead = The best people of each round get { $points } points. The last { $count } rounds count.
series-none = No round of this series has a result yet.
series-points = Points
series-enlist-lead = All members of your alliance who enlist here start { $name } in one alliance, with the same factions.
series-enlist = Enlist with my alliance
notice-enlisted = You are enlisted with your alliance.
series-planet-hint = If you have a planet there already, it keeps its name.
