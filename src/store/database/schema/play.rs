//! The tables that belong to rounds.

diesel::table! {
    rulesets (hash) {
        hash -> Text,
        toml -> Text,
    }
}

diesel::table! {
    rounds (id) {
        id -> BigInt,
        name -> Text,
        invite_only -> Bool,
        owner -> Nullable<BigInt>,
        follows -> Nullable<BigInt>,
        bots -> BigInt,
        seed_salt -> Text,
        created_at -> BigInt,
        ruleset_hash -> Text,
        phase -> Text,
        moment -> BigInt,
        sequence -> BigInt,
        last_tick -> BigInt,
        seed -> BigInt,
        planets -> BigInt,
        planets_founded -> BigInt,
        placement -> Text,
        victor -> Nullable<BigInt>,
        cron -> Text,
        zone -> Text,
        catch_up -> Nullable<BigInt>,
        anchor_moment -> BigInt,
        anchor_at -> BigInt,
        due_at -> Nullable<BigInt>,
        lost_ms -> BigInt,
        lost_before_tick -> BigInt,
        repeats -> Nullable<Text>,
        bots_played_tick -> Nullable<BigInt>,
        rules_changed_tick -> Nullable<BigInt>,
        epoch -> BigInt,
        rewound_to_tick -> Nullable<BigInt>,
        failed_upgrade -> Nullable<BigInt>,
    }
}

diesel::table! {
    invitations (code_hash) {
        code_hash -> Text,
        round_id -> BigInt,
        uses_left -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    planets (id) {
        id -> BigInt,
        round_id -> BigInt,
        planet -> BigInt,
        cluster -> BigInt,
        galaxy -> BigInt,
        slot -> BigInt,
        faction -> Text,
        experience -> BigInt,
        timer_moment -> Nullable<BigInt>,
        holdings -> Binary,
    }
}

diesel::table! {
    fleets (owner, slot) {
        owner -> BigInt,
        slot -> BigInt,
        target -> Nullable<BigInt>,
        cluster -> BigInt,
        galaxy -> BigInt,
        attacks_at -> Nullable<BigInt>,
        is_under_way -> BigInt,
    }
}

diesel::table! {
    economies (id) {
        id -> BigInt,
        is_moving -> BigInt,
        due_tick -> Nullable<BigInt>,
        points -> BigInt,
        size -> BigInt,
        ore -> BigInt,
        crystal -> BigInt,
        supplies -> BigInt,
        alloy -> BigInt,
        ore_change -> BigInt,
        crystal_change -> BigInt,
        supplies_change -> BigInt,
        alloy_change -> BigInt,
        points_change -> BigInt,
    }
}

diesel::table! {
    bases (round_id, sequence) {
        round_id -> BigInt,
        sequence -> BigInt,
        rules_version -> BigInt,
        ruleset_hash -> Text,
        world -> Text,
        is_recent -> BigInt,
    }
}

diesel::table! {
    base_favours (round_id, sequence, kind, giver, taker) {
        round_id -> BigInt,
        sequence -> BigInt,
        kind -> Text,
        giver -> BigInt,
        taker -> BigInt,
        times -> BigInt,
        points -> BigInt,
    }
}

diesel::table! {
    base_planets (round_id, sequence, planet) {
        round_id -> BigInt,
        sequence -> BigInt,
        planet -> BigInt,
        cluster -> BigInt,
        galaxy -> BigInt,
        slot -> BigInt,
        faction -> Text,
        holdings -> Binary,
        ore -> BigInt,
        crystal -> BigInt,
        supplies -> BigInt,
        alloy -> BigInt,
    }
}

diesel::table! {
    base_parts (round_id, sequence, part) {
        round_id -> BigInt,
        sequence -> BigInt,
        part -> BigInt,
        content -> Text,
    }
}

diesel::table! {
    journal (round_id, sequence) {
        round_id -> BigInt,
        sequence -> BigInt,
        moment -> BigInt,
        command -> Text,
        earlier -> Nullable<Binary>,
    }
}

diesel::table! {
    ledger (round_id, tick) {
        round_id -> BigInt,
        tick -> BigInt,
        sequence -> BigInt,
        scheduled_at -> Nullable<BigInt>,
        started_at -> BigInt,
        phases -> Text,
        checkpoint -> Text,
    }
}

diesel::table! {
    rulers (round_id, planet) {
        round_id -> BigInt,
        planet -> BigInt,
        account_id -> Nullable<BigInt>,
        planet_name -> Text,
        ruler_name -> Text,
        is_program -> Bool,
    }
}

diesel::table! {
    program_rounds (round_id) {
        round_id -> BigInt,
    }
}

diesel::table! {
    name_looks (round_id, look, kind, planet) {
        round_id -> BigInt,
        look -> Text,
        kind -> Text,
        planet -> BigInt,
    }
}

diesel::table! {
    news (round_id, era, planet, sequence, is_reply) {
        round_id -> BigInt,
        era -> BigInt,
        planet -> BigInt,
        sequence -> BigInt,
        is_reply -> BigInt,
        tick -> BigInt,
        events -> Text,
    }
}

diesel::table! {
    scans (round_id, owner, number) {
        round_id -> BigInt,
        owner -> BigInt,
        number -> BigInt,
        alliance -> Nullable<BigInt>,
        target -> BigInt,
        sequence -> BigInt,
        ruleset_hash -> Text,
        content -> Text,
    }
}

diesel::table! {
    battles (round_id, tick, host) {
        round_id -> BigInt,
        tick -> BigInt,
        host -> BigInt,
        ruleset_hash -> Text,
        report -> Binary,
    }
}

diesel::table! {
    standings (round_id) {
        round_id -> BigInt,
        sequence -> BigInt,
        tick -> BigInt,
        planets_founded -> BigInt,
        revision -> BigInt,
        ranking -> Binary,
    }
}

diesel::table! {
    censuses (round_id) {
        round_id -> BigInt,
        content -> Text,
    }
}

diesel::table! {
    incidents (round_id, tick, kind) {
        round_id -> BigInt,
        tick -> BigInt,
        kind -> Text,
        times -> BigInt,
        last_at -> BigInt,
        detail -> Text,
    }
}

diesel::table! {
    saved_rulesets (name) {
        name -> Text,
        toml -> Text,
    }
}

diesel::table! {
    bots (round_id, planet) {
        round_id -> BigInt,
        planet -> BigInt,
        personality -> Text,
        strength -> Text,
        rhythm -> Text,
    }
}

diesel::table! {
    results (round_id, planet) {
        round_id -> BigInt,
        planet -> BigInt,
        rank -> BigInt,
        score -> BigInt,
        size -> BigInt,
    }
}

diesel::table! {
    awards (round_id, award) {
        round_id -> BigInt,
        award -> Text,
        planet -> BigInt,
        merit -> BigInt,
    }
}

diesel::table! {
    rule_changes (round_id, sequence) {
        round_id -> BigInt,
        sequence -> BigInt,
        tick -> BigInt,
        note -> Text,
        differences -> Text,
    }
}

diesel::table! {
    alliances (round_id, alliance) {
        round_id -> BigInt,
        alliance -> BigInt,
        host -> Nullable<BigInt>,
        content -> Text,
    }
}

diesel::table! {
    members (id) {
        id -> BigInt,
        round_id -> BigInt,
        alliance -> BigInt,
    }
}

diesel::table! {
    tenders (owner, pair) {
        owner -> BigInt,
        pair -> Text,
        round_id -> BigInt,
        direction -> Text,
        price -> BigInt,
        amount -> BigInt,
        last_tick -> BigInt,
    }
}

diesel::table! {
    vacancies (round_id, cluster, galaxy, slot) {
        round_id -> BigInt,
        cluster -> BigInt,
        galaxy -> BigInt,
        slot -> BigInt,
    }
}

diesel::table! {
    former_profiles (round_id, sequence, circle) {
        round_id -> BigInt,
        sequence -> BigInt,
        circle -> Text,
        name -> Text,
        about -> Text,
        written_by -> Nullable<BigInt>,
    }
}

diesel::table! {
    banners (round_id, circle) {
        round_id -> BigInt,
        circle -> Text,
        name -> Text,
        small_look -> Text,
        capital_look -> Text,
        about -> Text,
        written_by -> Nullable<BigInt>,
    }
}

diesel::table! {
    headlines (round_id, sequence, position) {
        round_id -> BigInt,
        sequence -> BigInt,
        position -> BigInt,
        tick -> BigInt,
        affair -> Text,
        is_major -> BigInt,
    }
}

diesel::table! {
    prices (round_id, pair, tick) {
        round_id -> BigInt,
        pair -> Text,
        tick -> BigInt,
        price -> BigInt,
        volume -> BigInt,
    }
}

diesel::table! {
    history (round_id, kind, block, tick) {
        round_id -> BigInt,
        kind -> Text,
        block -> BigInt,
        tick -> BigInt,
        samples -> Binary,
    }
}

diesel::table! {
    favours (round_id, kind, giver, taker) {
        round_id -> BigInt,
        kind -> Text,
        giver -> BigInt,
        taker -> BigInt,
        times -> BigInt,
        points -> BigInt,
    }
}

diesel::table! {
    undone (round_id, sequence) {
        round_id -> BigInt,
        sequence -> BigInt,
        moment -> BigInt,
        command -> Text,
        epoch -> BigInt,
        earlier -> Nullable<Binary>,
    }
}
