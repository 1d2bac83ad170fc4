rulesets-no-theme = This server has no theme “{ $theme }”, so its rounds get the server's own.
rulesets-unused-words = Its words for { $words } do nothing, because it has no such text. The game's own words are replaced by a theme.
