programs-on-about = Players can have their own programs play. Such an island is labelled for the rest of the round.
scope-read-about = It sees your islands, surveys and boards, but not your mail. An alliance's tools need no more.
