# shellcheck shell=bash
# The game that a sample holds: everything in tests/program/upgrade/kinds.txt happens in it.
#
# Round 1 is left paused in the thick of things. Its planets are numbered in this order:
#
#   1:1  three bots
#   1:2  4 Ada    5 Zoë   6 Cy     Ada and Zoë are the alliance Pair, which builds the wonder
#   1:3  7 Dee    8 Eli   9 Fay    Dee and Eli are the Wolves, at war with Pair
#   1:4  10 Gus   11 Hal  12 Ivy   Gus is the Owls, who have a pact with Pair
#   1:4  13 Jo, who joins by friend code

players=(Ada Zoë Cy Dee Eli Fay Gus Hal Ivy Jo)
password='correct horse'
# The rounds tick only by hand.
leap_day='0 0 29 2 *'

# act ACCOUNT PAGE FIELD=VALUE...
act() {
    post "$1" "/rounds/1/$2" "${@:3}"
}

tick() {
    tickworld round tick 1 --count "${1:-1}"
}

# give COORDINATES CHANGE...
give() {
    tickworld round correct 1 "$@" --reason Sample
}

play() {
    open_the_site
    join_and_start
    build_and_trade
    drift_and_change_the_rules
    form_alliances
    turn_fleets_round
    spy
    fight_over_the_wonder
    talk
    ban_by_mistake
    rewind
    leave_things_under_way
    win_a_round
    end_a_round
    hold_sites
    deal_with_bots
}

open_the_site() {
    # Before the server, which would otherwise open a round of its own.
    tickworld round create --name Sample --ruleset rules.toml --schedule "$leap_day" --lobby \
        --ticks 50 --bots 3 --seed 1
    start_server
    timeout 60 bash -c 'until grep -q /setup/ greeting; do sleep 0.1; done'
    post Admin "$(grep -o '/setup/.*' greeting)" name=Admin "password=$password"
    for name in "${players[@]}"; do
        post "$name" /register "name=$name" "password=$password"
    done
    tickworld ruleset export classic >complete.toml
    post Admin /admin/rulesets name=extending toml@rules.toml
    post Admin /admin/rulesets name=complete toml@complete.toml
    post Ada /account/alerts action=kinds incoming=on battle=on queue_empty=on round_start=on calendar=on
    post Ada /account/tokens name=Tool scope=play
    post Ada /account/household name=Zoë
}

join_and_start() {
    for name in "${players[@]:0:9}"; do
        act "$name" join "planet=$name Prime" "ruler=$name"
    done
    act Jo join 'planet=Jo Prime' ruler=Jo faction=drift \
        "friend=$(get Gus /rounds/1/galaxy | grep -oE '10-[0-9a-f]{12}' | head -n 1)"
    tickworld round start 1
    give 1:2:1 ships.rivet=60 ships.grab=25 levels.shipyard=1
    give 1:2:2 ships.rivet=45 ships.hammer=12
    give 1:2:3 ships.rivet=17
    give 1:3:1 ships.rivet=150 ships.anvil=30 ships.slagger=7 ships.grab=40 levels.ore_mine=3
    give 1:3:2 ships.rivet=33 levels.jammer=9 levels.sensor_mast=2
    give 1:4:1 ships.rivet=28 levels.ore_mine=10
}

build_and_trade() {
    act Ada guide goal=0
    act Ada guide goal=1 skip=on
    act Ada prospect turns=14 kind=crystal
    act Ada overtime turns=3 kind=ore
    act Ada expeditions
    act Ada foundries percent=65
    act Ada construction item=foundry
    act Ada research item=spectroscopy
    act Ada shipyard item=rivet count=3
    act Ada market pair=crystal-ore direction=sell amount=400 price=95
    act Dee market pair=crystal-ore direction=buy amount=250 price=105
    act Ada aid target=1:2:2 ore=130 crystal=70
    act Zoë galaxy action=vote choice=1:2:1
    act Dee away action=orders turn_back=off dodge=on
    act Ada away action=orders turn_back=on percent=45 dodge=off
    act Dee away action=quiet start=21
    # Fay can neither feed her ships nor power her shields.
    give 1:3:3 ships.anvil=120 stocks.supplies=0 levels.shield_generator=10 energy=10
    act Fay energy consumer=shields on=true
    tick
    act Ada market pair=crystal-ore action=cancel
}

# Cy and Hal are idle, and are moved out. Only Cy comes back.
drift_and_change_the_rules() {
    for name in Ada Zoë Dee Eli Fay Gus Ivy Jo; do
        act "$name" prospect turns=9 kind=
    done
    tick
    sed 's/^idle_ticks = .*/idle_ticks = 100/' rules.toml >patient.toml
    tickworld round rules 1 --set patient.toml --note 'More patience'
    tickworld round extend 1 --ticks 10
    act Cy galaxy action=resettle
}

form_alliances() {
    act Ada alliance action=found name=Pair
    act Dee alliance action=found name=Wolves
    act Gus alliance action=found name=Owls
    act Jo alliance action=found name=Mayflies
    act Jo alliance action=quit
    act Zoë alliance action=apply other=Pair
    act Ada alliance action=admit member=5
    act Ada alliance action=appoint member=5 rank=officer
    act Eli alliance action=apply other=Wolves
    act Dee alliance action=admit member=8
    act Cy alliance action=apply other=Wolves
    act Dee alliance action=decline member=6
    act Cy alliance action=apply other=Owls
    act Cy alliance action=withdraw
    act Fay alliance action=apply other=Wolves
    act Dee alliance action=admit member=9
    act Dee alliance action=expel member=9
    act Hal alliance action=apply other=Owls
    act Gus alliance action=admit member=11
    act Hal alliance action=quit

    act Ada fund item=deposit ore=5000 crystal=4500 supplies=4000 alloy=400
    act Ada fund item=payout to=5 ore=110
    act Dee fund item=deposit ore=1000 crystal=1000 supplies=1000 alloy=100
    act Dee wonder action=build
    act Dee wonder action=abandon
    act Ada wonder action=build

    act Gus diplomacy action=pact other=Wolves
    act Dee diplomacy action=pact other=Owls
    act Dee diplomacy action=end other=Owls
    act Dee diplomacy action=pact other=Pair
    act Ada diplomacy action=end other=Wolves
    act Dee diplomacy action=war other=Pair
    act Ada bookings target=1:3:2 tick=30
    act Ada bookings booked=8 lands=30
}

# A fleet turns round for each reason that there is.
turn_fleets_round() {
    act Ada fleets mission=attack target=1:3:2 ship_rivet=5
    act Ada fleets mission=feint target=1:3:2 ship_rivet=4
    act Ada fleets recall=1
    act Zoë fleets mission=defend target=1:2:1 ship_rivet=3
    act Zoë fleets recall=1
    act Zoë fleets mission=defend target=1:2:1 ship_rivet=6
    act Eli fleets mission=attack target=1:2:1 ship_rivet=2
    # Peace is made while this one flies.
    act Gus fleets mission=attack target=1:2:2 ship_rivet=7
    act Gus diplomacy action=pact other=Pair
    act Ada diplomacy action=pact other=Owls
    # Ivy leaves the game before these arrive.
    act Dee fleets mission=attack target=1:4:3 ship_rivet=8
    act Dee fleets mission=attack target=1:4:3 ship_rivet=9 at_tick=4
    act Dee scans target=1:4:3 kind=economy
    post Ivy /account/delete "current=$password"
    tick 2
    act Ada wonder action=build
    tick 4
}

spy() {
    act Eli energy consumer=jammers on=true
    act Ada scans target=1:3:2 kind=ships
    act Fay covert target=1:2:3 operation=steal
    act Cy covert target=1:4:1 operation=sabotage
    # Cy is on the alert.
    act Eli covert target=1:2:3 operation=steal
    tick
}

fight_over_the_wonder() {
    act Zoë fleets mission=reserve ship_rivet=20 ship_hammer=5
    act Dee fleets mission=attack target=1:2:1 ship_rivet=100 ship_anvil=20 ship_slagger=7 ship_grab=30
    act Cy defence host=1:2:1 "lands=$(get Ada /api/v1/rounds/1/me | jq .incoming_lands)"
    for kind in economy structures ships movements; do
        act Zoë scans target=1:3:1 "kind=$kind"
    done
    tick 4
    act Dee scans target=1:2:1 kind=news
    act Ada wonder action=build
    tick 2
    act Fay away action=leave
    act Fay away action=stay
    act Fay away action=leave
    tick 2
}

talk() {
    act Ada alliance action=banner name=Pair 'about=Two of us'
    act Ada alliance-board 'body=Hello, *ally*'
    act Zoë mail/4 'body=A "letter"'
    act Dee forum 'body=We want 300 asteroids'
    post Admin /announcements body=Welcome
}

ban_by_mistake() {
    post Admin /staff/accounts/8 action=ban reason=Sample
    post Admin /staff/accounts/8 action=unban
    post Gus /login name=Gus "password=$password"
}

rewind() {
    tick 2
    act Ada expeditions
    tickworld round rewind 1 --to-tick 18
    tickworld round resume 1
}

leave_things_under_way() {
    give 1:2:1 ships.rivet+70 ships.grab+15 turns=200
    give 1:2:2 ships.rivet+40
    act Zoë fleets mission=defend target=1:2:1 ship_rivet=11
    act Ada fleets mission=feint target=1:3:2 ship_rivet=13
    tick 2
    act Ada fleets recall=1
    act Ada fleets mission=attack target=1:3:2 ship_rivet=41 ship_grab=12
    act Ada fleets mission=attack target=1:3:1 ship_rivet=14 at_tick=27
    act Ada fleets mission=reserve ship_rivet=2
    act Dee fleets mission=attack target=1:2:2 ship_rivet=35 ship_anvil=4 ship_grab=9

    act Ada wonder action=build
    act Ada bookings target=1:3:1 tick=30
    act Ada construction item=warehouse
    act Ada construction order_laboratory=1
    act Ada research item=deep_drilling
    act Ada shipyard item=grab count=2
    act Ada construction item=farm_dome
    act Ada construction "cancel=$(get Ada /account/export | jq '.planets[0].state.orders[-1].number')"
    act Ada market pair=crystal-ore direction=sell amount=170 price=120
    act Dee market pair=crystal-ore direction=buy amount=230 price=81
    act Cy alliance action=apply other=Pair
    act Jo away action=leave
    act Ada scans target=1:3:1 kind=economy
    act Dee scans target=1:2:2 kind=ships
    tickworld round pause 1
}

win_a_round() {
    tickworld round create --name Won --ruleset patient.toml --schedule "$leap_day" --ticks 20 --bots 3 --seed 2
    post Ada /rounds/2/join planet=Earlier ruler=Ada
    tickworld round correct 2 1:2:1 ships.rivet=3 --reason Sample
    # Only in an hourly round does a launch note the hours of the day. No tick is due for half an hour.
    tickworld round reschedule 2 --schedule "$(date -u -d '30 minutes' +%-M) * * * *"
    post Ada /rounds/2/fleets mission=feint target=1:1:1 ship_rivet=3
    tickworld round reschedule 2 --schedule "$leap_day"
    post Ada /rounds/2/alliance action=found name=Masons
    post Ada /rounds/2/fund item=deposit ore=4000 crystal=4000 supplies=4000 alloy=300
    for _ in 1 2 3 4; do
        post Ada /rounds/2/wonder action=build
        tickworld round tick 2 --count 2
    done
    tickworld round tick 2 --count 2
}

end_a_round() {
    tickworld round create --name Stopped --ruleset complete.toml --schedule "$leap_day" --bots 1 --seed 3
    post Zoë /rounds/3/join planet=Brief ruler=Zoë
    tickworld round tick 3
    tickworld round end 3
}

# Round 4 is left with a stronghold held, a fleet on its way to it, and a bid.
hold_sites() {
    tickworld round create --name Sites --ruleset sites.toml --schedule "$leap_day" --ticks 20 --seed 4 --programs
    for name in Ada Dee Gus; do
        post "$name" /rounds/4/join "planet=$name Minor" "ruler=$name"
    done
    tickworld round correct 4 1:1:1 ships.rivet=60 asteroids.ore=90 --reason Sample
    tickworld round correct 4 1:2:1 ships.rivet=50 --reason Sample
    tickworld round correct 4 1:3:1 asteroids.ore=0 asteroids.crystal=0 asteroids.supplies=0 --reason Sample
    post Ada /rounds/4/dens den=hulk ship_rivet=4
    post Ada /rounds/4/sites site=1 battle=3 ship_rivet=30
    post Dee /rounds/4/sites site=1 battle=3 ship_rivet=20
    post Dee /rounds/4/fleets target=1:1:1 ship_rivet=20
    post Dee /rounds/4/contracts item=4 amount=500
    tickworld round tick 4
    post Gus /rounds/4/refound
    post Dee /rounds/4/fleets recall=2
    post Dee /rounds/4/sites site=0 battle=6 ship_rivet=2
    # That puts the finale off, and so sends this fleet home.
    tickworld round extend 4 --ticks 40
    tickworld round tick 4 --count 7
    post Dee /rounds/4/sites site=1 battle=13 ship_rivet=3
    post Dee /rounds/4/contracts item=12 amount=70
    tickworld round pause 4
}

# Round 5 is left with a bot's offer accepted, and a request answered.
deal_with_bots() {
    tickworld round create --name Politics --ruleset politics.toml --schedule "$leap_day" --ticks 50 --bots 5 \
        --bot-strength master --seed 5
    post Ada /rounds/5/join 'planet=Ada Major' ruler=Ada
    tickworld round correct 5 1:2:3 asteroids.ore=300 --reason Sample
    tickworld round tick 5 --count 12
    mapfile -t offer < <(get Ada /rounds/5/letters | grep -oE 'name="(bot|lapses)" value="[0-9]+' | sed 's/name="//; s/" value="/=/')
    post Ada /rounds/5/letters action=accept "${offer[@]:0:2}"
    post Ada /rounds/5/letters action=truce to=1:1:1
    tickworld round pause 5
}
