tab-letters = Bots
letters-title = Letters
letters-none = No bot has written to you yet.
requests-title = Requests
requests-lead = The bots of your alliance answer at once. There are buttons for them beside your attacks, the bookings and the sites, and on the defence board.
requests-none = You have no bot for an ally. A bot's own page shows what it thinks of you, and lets you ask it for a truce or into your alliance.
request-attack = Ask bots to attack then
request-defend = Ask bots to defend me
request-hold = Ask bots to hold it
request-aid = Ask for aid
request-truce = Ask for a truce
request-join = Ask it to join my alliance
truces-title = Truces
truce-with = Your truce with { $bot } ends: { $when }.
offer-accept = Accept
offer-refuse = Refuse
offer-answer = Answer it
offer-lapses = The offer lapses: { $when }.
terms-truce = It offers a truce of { $ticks } ticks.
terms-tribute = It offers a truce of { $ticks } ticks, for { $stocks }.
terms-membership = It offers you a place in its alliance.
terms-pact = It offers a pact between its alliance and yours.

news-letter = The bot { $from } writes: “{ $words }”
news-letter-sent = A letter has gone to { $to }.
news-offer-accepted = You have accepted the offer of { $to }.
news-offer-refused = You have refused the offer of { $to }.
news-asked = You have asked { $to } { $request }.
news-asked-all = You have asked the bots among your friends { $request }.
asked-attack = to attack { $at } at tick { $lands }
asked-defend = to defend you at tick { $lands }
asked-hold = to hold { $at }
asked-aid = for aid
asked-truce = for a truce
asked-join = to join your alliance
promise-attack = My fleet lands on { $at } at tick { $lands }.
promise-defend = My ships will be with you at tick { $lands }.
promise-hold = My ships will fight for { $at }.
promise-aid = It is in your stores already.
promise-truce = For { $ticks } ticks, neither of us attacks the other, unless a wonder is at stake.
promise-join = I will apply as soon as I may. Admit me then.
reason-dislike = Not after what has passed between us.
reason-stranger = I hardly know you.
reason-menace = Your side is too close to winning.
reason-too_small = You are too small to be of use.
reason-peaceful = I attack no planet.
reason-selfish = I look after myself.
reason-loyal = I have chosen my side already.
reason-crowded = There are enough of us in that alliance.
reason-nothing_to_fear = I have nothing to fear from you.
reason-gave_word = I am at peace with them.
reason-under_attack = I am under attack myself.
reason-not_needed = You do not need that from me.
reason-poor = I have nothing to spare.
reason-enough = I have only just done you a favour.
reason-busy = I have no fleet, turns or energy free for it.
reason-no_ships = I have no ships at home for it.
reason-too_late = My ships cannot be there by then.
reason-too_early = That is too far off. Ask me nearer the time.
reason-quiet_hours = That tick lies in their quiet hours.
reason-no_scan = I do not fly blind. Our alliance needs a recent scan of their ships.
reason-too_costly = I would lose too many ships.
reason-not_allowed = The rules do not let me.

character-miner = Miner
character-miner-about = It attacks no planet, lives by contracts, and forgives easily. It keeps its word.
character-raider = Raider
character-raider-about = It keeps a large fleet, and takes what it can from anyone whom it does not like. It keeps its word.
character-turtle = Turtle
character-turtle-about = It holds sites, founds alliances and stands by its friends. It attacks only its enemies, and takes offence deeply. It keeps its word.
character-trader = Trader
character-trader-about = It favours the market and expeditions, and raids with a guard left at home. It keeps its word.
character-opportunist = Opportunist
character-opportunist-about = It raids, steals, and helps nobody. It is known to break a truce once half of it is over.
attitude-hostile = It hates you.
attitude-cold = It dislikes you.
attitude-neutral = It has no strong feelings about you.
attitude-warm = It likes you.
attitude-devoted = It is devoted to you.
motive-nature = Its nature
motive-ally = You are its ally
motive-neighbour = You share its galaxy
motive-pact = Your alliances have a pact
motive-truce = It holds its fire for you
motive-at_war = Your alliances are at war
motive-runaway = You are on course to win
motive-wonder = You are building a wonder
motive-company = What your allies have done
motive-raided = You have attacked it
motive-infiltrated = It has caught your agent
motive-betrayed = You have broken a truce
motive-ousted = You have beaten it at a site
motive-war = War was declared between you
motive-pact_ended = Your pact has ended
motive-snubbed = You have refused its offer
motive-obliged = It has done you favours
motive-helped = You have defended it
motive-given = You have given it stocks
motive-fought_beside = You have fought beside it

refusal-group-no-letter = That letter cannot be sent.
refusal-group-no-such-offer = That offer has lapsed, or has been answered.
refusal-group-no-bot-to-ask = There is no bot that you could ask that.
refusal-group-too-many-requests = Bots hear { $max } requests from you within { $ticks } ticks. Ask again later.

manual-bots = A bot sees what a player could, and what the bots of its alliance tell it. It gets nothing for free. Its page shows its character and its strength. An easy bot looks in seldom and judges badly, and a master looks ahead with the real rules.
manual-bots-regard = A bot remembers attacks, caught agents, help, gifts and battles fought side by side. Each fades over { $memory }. A gift or a fleet counts only if it is worth { $permille }‰ of the bot's value. Its page shows how it regards you, and why.
manual-bots-leader = Bots gang up on whoever builds a wonder, on a planet that lies { $percent }% above par once the strongholds are open, and on the leader in the finale.
manual-bots-alliances = A bot admits or joins those whom it likes, and strangers who are large enough. Up to three bots will serve under you. They pay into the fund for a wonder once you do, at most twice as much, and never after a payout.
manual-bots-requests = You can ask the bots of your alliance to attack at a tick, to defend you, to hold a site, or for aid. Those of your galaxy may defend you too. Each says yes at once, or no with its reason. You have { $max } requests within { $window }.
manual-bots-letters = Apart from answers and matters of pacts, war and broken truces, bots write to you at most once in { $every }. An offer lapses after { $lapses }, and the bot holds its fire meanwhile. A truce lasts { $truce }. It stops no fleet, but a bot that you attack during one will not forgive you soon. No truce covers the host of a wonder.

letter-truce = { $tone ->
    [gentle] We have buried enough miners. Leave us in peace, and we will leave you in peace.
    [fierce] You hit hard. I have other wars to fight, so let us call this one even.
    [stern] You have cost me much, and I will cost you more. Or we both stop here.
    [shrewd] This feud is a loss on both our books. Shall we close the account?
   *[sly] Must we? There are fatter planets than mine, and I could look the other way.
}
letter-tribute-2 = { $tone ->
    [gentle] My council wants another raid. Give me something to show them instead.
    [fierce] I am tired of fetching it. Send it over yourself.
    [stern] Twice is a lesson. A third time would be a habit. Pay, and it ends.
    [shrewd] Regular customers qualify for a flat rate.
   *[sly] I hear that someone keeps robbing you. I could have a word with them.
}
letter-tribute-3 = { $tone ->
    [gentle] Neither of us wants more funerals. This would buy us both some quiet.
    [fierce] My guns are still warm. Shall I let them cool? That costs.
    [stern] These are my terms. I do not haggle, and I do not ask twice.
    [shrewd] I have priced your next three defeats. Pay now, and take the discount.
   *[sly] My crews could use a holiday, and so could yours. You are paying.
}
letter-tribute-1 = { $tone ->
    [gentle] I am sorry to ask, but my crews will not stay at home for nothing.
    [fierce] I know the way to your planet by now. Pay, and I will forget it.
    [stern] You have seen what my fleet can do. Keeping it at home has a price.
    [shrewd] My raids cost you more than this, and cost me fuel. Let us cut out the middleman.
   *[sly] Such a pretty planet, and so many accidents lately. I sell insurance.
}
letter-membership = { $tone ->
    [gentle] It is cold out there alone. We have a place at our table, if you want it.
    [fierce] You look as if you can fight. Do it on our side.
    [stern] I have watched you, and found you steady. We could use a steady hand.
    [shrewd] Your figures are sound. I propose a partnership.
   *[sly] Everyone needs friends, and I know the right ones.
}
letter-pact = { $tone ->
    [gentle] Our people have no quarrel with yours. Let us put that in writing.
    [fierce] I cannot fight everyone at once. Be glad that I have picked you to spare.
    [stern] A quiet border is worth a fleet. I offer you one.
    [shrewd] Peace between us would pay better than plunder. I have done the sums.
   *[sly] Let the others bleed one another while we two watch.
}
letter-threat-1 = { $tone ->
    [gentle] Those were working people that you fired on. Others will hear of it.
    [fierce] Count your asteroids tonight. I am coming for twice as many.
    [stern] I have written down the day, and your coordinates. I lose neither.
    [shrewd] I have entered that as a loan. My rates are high.
   *[sly] How bold of you. Do you always leave your own door unlocked?
}
letter-threat-2 = { $tone ->
    [gentle] We took nothing from you. Why did you come?
    [fierce] At last, someone who wants a fight. You shall have one.
    [stern] My walls will be higher next time, and my memory is longer than your luck.
    [shrewd] You have just become my most expensive customer.
   *[sly] No hard feelings. I keep those for when you are not looking.
}
letter-taunt-1 = { $tone ->
    [gentle] We took no more than we needed. I hope you can forgive it.
    [fierce] Was that your fleet? My gunners took it for debris.
    [stern] I said that I would answer. That was the answer.
    [shrewd] Your asteroids have found a better-run home.
   *[sly] Thank you for the asteroids. I did knock.
}
letter-taunt-2 = { $tone ->
    [gentle] That gave me no joy. Please build some defences.
    [fierce] Grow them back quickly. I will want more.
    [stern] The debt is paid. Do not run up another.
    [shrewd] A pleasure doing business. No receipt will follow.
   *[sly] You really should not leave such things lying about.
}
letter-betrayal = { $tone ->
    [gentle] We believed you. We even took down the watch.
    [fierce] You gave your word, and then your guns spoke. Now mine will.
    [stern] You broke a truce. From now on, only my guns will speak to you.
    [shrewd] You have defaulted. Your word has no value here any more.
   *[sly] A broken truce! I am almost proud of you. Watch your back.
}
letter-envy = { $tone ->
    [gentle] You have grown so large that the rest of us lie awake.
    [fierce] All eyes are on you now, and so are all guns.
    [stern] Nobody should stand that high. We will see to it.
    [shrewd] You are close to a monopoly. The market is about to correct that.
   *[sly] How is the view from up there? We are all coming to see.
}
letter-war = { $tone ->
    [gentle] We have tried everything else. With a heavy heart: war.
    [fierce] War! I have wanted to say that for days.
    [stern] The list of your deeds is full. This is war.
    [shrewd] Peace with you no longer pays. Consider this a hostile takeover.
   *[sly] A formality, since we were going to rob you anyway: war.
}
letter-respect = { $tone ->
    [gentle] You defended your home well. I wish that we had stayed in ours.
    [fierce] Ha! You have teeth. Next time I will bring more ships.
    [stern] Your defence was sound. I will not make that mistake twice.
    [shrewd] That venture did not pay. I have marked you as a poor investment.
   *[sly] Oh, was that your planet? My navigator is new.
}
letter-thanks = { $tone ->
    [gentle] Our children are drawing pictures of your ships. Thank you.
    [fierce] You stood by me. Point at someone, and I will hit them.
    [stern] You were there when it counted. I do not forget that either.
    [shrewd] I am in your debt, and I always settle.
   *[sly] How kind. I shall try to remember it.
}
letter-gift = { $tone ->
    [gentle] We had a good harvest, and heard that you did not. Please take this.
    [fierce] Take this and buy guns. I cannot use a weak friend.
    [stern] Friends do not let friends fall behind. This is for you.
    [shrewd] Call it an investment in your recovery.
   *[sly] A little present. Never mind where it came from.
}
letter-call = { $tone ->
    [gentle] I fear that it must be done: { $at }, at tick { $tick }. Will you come?
    [fierce] I hit { $at } at tick { $tick }. Bring everything.
    [stern] We land on { $at } at tick { $tick }. I am counting on you.
    [shrewd] There is a joint venture at { $at }, at tick { $tick }. Shares are still open.
   *[sly] I hear that { $at } will have visitors at tick { $tick }. Care to be one?
}
letter-yes = { $tone ->
    [gentle] Gladly. { $promise }
    [fierce] Done. { $promise }
    [stern] You have my word. { $promise }
    [shrewd] It is a deal. { $promise }
   *[sly] For you? Why not. { $promise }
}
letter-no = { $tone ->
    [gentle] I am sorry. { $reason }
    [fierce] No. { $reason }
    [stern] I must decline. { $reason }
    [shrewd] No deal. { $reason }
   *[sly] If only I could. { $reason }
}
letter-not-admitted = { $tone ->
    [gentle] I am sorry that we cannot take you in. { $reason }
    [fierce] You, one of us? No. { $reason }
    [stern] Your application is declined. { $reason }
    [shrewd] We are not hiring. { $reason }
   *[sly] Your application must have got lost. { $reason }
}
letter-no-pact = { $tone ->
    [gentle] I wish that I could sign your pact. { $reason }
    [fierce] Keep your pact. { $reason }
    [stern] I will sign no pact with you. { $reason }
    [shrewd] Your pact is a bad bargain. { $reason }
   *[sly] A pact? How sweet. { $reason }
}
