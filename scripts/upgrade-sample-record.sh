# shellcheck shell=bash
# Writes down what the players of a sample see, leaving out whatever depends on the clock or the port.

# record_json ACCOUNT PATH [JQ-FILTER]
record_json() {
    get "$1" "$2" | jq -c --arg account "$1" --arg path "$2" "{\$account, \$path, json: (${3:-.})}"
}

# record_pages ACCOUNT PATH...
# A page is the text of its main part, with a line for each paragraph, list item or row.
# Drawings and the examples in hints are left out: their numbers are no facts of the game.
record_pages() {
    local path
    for path in "${@:2}"; do
        get "$1" "$path" | jq -c --raw-input --slurp --arg account "$1" --arg path "$path" '
            split("<main id=\"main\">")[1] | split("</main>")[0]
            | gsub("<svg.*?</svg>|<figure.*?</figure>"; " "; "p")
            | [splits("</(p|li|tr|dl|h[1-6]|label|option)>")
                | gsub("(<[^>]*>|&#?\\w+;|[\\s\u2068\u2069])+"; " ")
                | gsub("\\w+ \\d{4}-\\d\\d-\\d\\d [\\d:]+ UTC|http://[\\d.:]+"; "")
                | ltrimstr(" ") | rtrimstr(" ") | select(. != "" and (contains("such as") | not))]
            | {$account, $path, lines: .}'
    done
}

# record_links ACCOUNT PATH PATTERN
# The pages that a page links to.
record_links() {
    local links
    links=$(get "$1" "$2" | grep -oE "$3" | sort -u)
    mapfile -t links <<<"$links"
    record_pages "$1" "${links[@]}"
}

record_views() {
    local name list
    for name in Ada Zoë Cy Dee Eli Fay Gus Hal Jo; do
        # These three change with the visit that compares them, and expire.
        record_json "$name" /account/export 'del(.addresses, .active_days, .browsers)'
        record_json "$name" /api/v1/rounds/1/me
        record_pages "$name" /rounds/1 /rounds/1/news
    done
    for name in Ada Zoë Dee; do
        record_pages "$name" /rounds/1/{fleets,scans,defence,market,alliance,fund,diplomacy,wonder}
        record_links "$name" /rounds/1/news '/rounds/1/battles/[0-9]+/[0-9]+'
    done
    record_links Ada /rounds/1/news '/rounds/1/news\?from=[0-9]+'
    record_links Zoë /rounds/1/scans '/rounds/1/scans/[0-9a-zA-Z_-]+'
    record_pages Ada /rounds/1/{construction,research,shipyard,foundries,galaxy,bookings,archive,changes}
    record_pages Ada /rounds/1/{rankings,galaxies,alliances,chronicle,planets/7,forum,alliance-board}
    record_pages Ada /rounds/{2,3}/results /rounds/2/{news,chronicle} /hall-of-fame
    record_pages Eli /rounds/1/energy
    record_pages Dee /rounds/1/away
    record_pages Fay /rounds/1/away
    record_pages Gus /rounds/1/{fleets,diplomacy}

    record_json Ada /api/v1/rounds
    for list in {1,2}/{planets,galaxies,alliances,market}; do
        record_json Ada "/api/v1/rounds/$list"
    done
    # Its sentences may be reworded. The chronicle's page holds their facts.
    record_json Ada /api/v1/rounds/1/chronicle 'del(.items[].text)'
}

# The words that a page must go on showing however it is reworded: the names of planets, rulers,
# alliances and ships.
record_names() {
    local list
    {
        for list in {1,2,3}/{planets,alliances}; do
            get Ada "/api/v1/rounds/$list" | jq -r '.items[] | .name, .ruler // empty'
        done
        grep -A 1 '^\[ships\.' complete.toml | grep '^name'
    } | LC_ALL=C.UTF-8 grep -oE '[[:upper:]][[:alpha:]]+' | LC_ALL=C sort -u
}
