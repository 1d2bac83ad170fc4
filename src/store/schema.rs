//! The tables, as Diesel sees them on both databases. The migrations explain the columns.

diesel::table! {
    accounts (id) {
        id -> BigInt,
        name -> Text,
        small_look -> Text,
        capital_look -> Text,
        password_hash -> Text,
        role -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    sessions (token_hash) {
        token_hash -> Text,
        account_id -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    links (token_hash) {
        token_hash -> Text,
        purpose -> Text,
        account_id -> Nullable<BigInt>,
        expires_at -> BigInt,
    }
}

diesel::table! {
    form_keys (account_id, fingerprint) {
        account_id -> BigInt,
        fingerprint -> Text,
        outcome -> BigInt,
        expires_at -> BigInt,
    }
}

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
    }
}

diesel::table! {
    invitations (code) {
        code -> Text,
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
    news (round_id, era, planet, sequence) {
        round_id -> BigInt,
        era -> BigInt,
        planet -> BigInt,
        sequence -> BigInt,
        tick -> BigInt,
        events -> Text,
    }
}

diesel::table! {
    scans (round_id, owner, number) {
        round_id -> BigInt,
        owner -> BigInt,
        number -> BigInt,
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
        ranking -> Binary,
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

diesel::allow_tables_to_appear_in_same_query!(accounts, sessions);
