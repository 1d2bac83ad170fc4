reason-peaceful = I attack no island.
reason-busy = I have no fleet, turns or gold free for it.
reason-no_scan = I do not sail blind. Our alliance needs a recent survey of their ships.
character-miner = Woodcutter
character-miner-about = It attacks no island, lives by contracts, and forgives easily. It keeps its word.
motive-neighbour = You share its atoll
manual-bots-leader = Bots gang up on whoever builds a wonder, on an island that lies { $percent }% above par once the strongholds are open, and on the leader in the finale.
manual-bots-requests = You can ask the bots of your alliance to attack at a tick, to defend you, to hold a site, or for aid. Those of your atoll may defend you too. Each says yes at once, or no with its reason. You have { $max } requests within { $window }.
letter-truce = { $tone ->
    [gentle] We have buried enough woodcutters. Leave us in peace, and we will leave you in peace.
    [fierce] You hit hard. I have other wars to fight, so let us call this one even.
    [stern] You have cost me much, and I will cost you more. Or we both stop here.
    [shrewd] This feud is a loss on both our books. Shall we close the account?
   *[sly] Must we? There are fatter islands than mine, and I could look the other way.
}
letter-tribute-1 = { $tone ->
    [gentle] I am sorry to ask, but my crews will not stay at home for nothing.
    [fierce] I know the way to your island by now. Pay, and I will forget it.
    [stern] You have seen what my fleet can do. Keeping it at home has a price.
    [shrewd] My raids cost you more than this, and cost me canvas. Let us cut out the middleman.
   *[sly] Such a pretty island, and so many accidents lately. I sell insurance.
}
letter-membership = { $tone ->
    [gentle] The sea is wide for one alone. We have a place at our table, if you want it.
    [fierce] You look as if you can fight. Do it on our side.
    [stern] I have watched you, and found you steady. We could use a steady hand.
    [shrewd] Your figures are sound. I propose a partnership.
   *[sly] Everyone needs friends, and I know the right ones.
}
letter-pact = { $tone ->
    [gentle] Our people have no quarrel with yours. Let us put that in writing.
    [fierce] I cannot fight everyone at once. Be glad that I have picked you to spare.
    [stern] A quiet strait is worth a fleet. I offer you one.
    [shrewd] Peace between us would pay better than plunder. I have done the sums.
   *[sly] Let the others bleed one another while we two watch.
}
letter-threat-1 = { $tone ->
    [gentle] Those were working people that you fired on. Others will hear of it.
    [fierce] Count your islets tonight. I am coming for twice as many.
    [stern] I have written down the day, and your coordinates. I lose neither.
    [shrewd] I have entered that as a loan. My rates are high.
   *[sly] How bold of you. Do you always leave your own door unlocked?
}
letter-taunt-1 = { $tone ->
    [gentle] We took no more than we needed. I hope you can forgive it.
    [fierce] Was that your fleet? My gunners took it for driftwood.
    [stern] I said that I would answer. That was the answer.
    [shrewd] Your islets have found a better-run home.
   *[sly] Thank you for the islets. I did knock.
}
letter-respect = { $tone ->
    [gentle] You defended your home well. I wish that we had stayed in ours.
    [fierce] Ha! You have teeth. Next time I will bring more ships.
    [stern] Your defence was sound. I will not make that mistake twice.
    [shrewd] That venture did not pay. I have marked you as a poor investment.
   *[sly] Oh, was that your island? My navigator is new.
}
