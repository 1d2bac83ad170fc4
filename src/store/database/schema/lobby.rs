//! The games that players open, and what outlasts a round.

diesel::table! {
    games (round_id) {
        round_id -> BigInt,
        creator -> Nullable<BigInt>,
        is_private -> Bool,
        seats -> BigInt,
        teams -> BigInt,
        bots -> BigInt,
        strength -> Nullable<Text>,
    }
}

diesel::table! {
    seats (round_id, planet) {
        round_id -> BigInt,
        account_id -> Nullable<BigInt>,
        planet -> BigInt,
        side -> BigInt,
        presence -> Text,
        ready_for -> Nullable<BigInt>,
        vote -> Nullable<Text>,
        seen_at -> BigInt,
        seen_tick -> BigInt,
    }
}

diesel::table! {
    ratings (id) {
        id -> BigInt,
        round_id -> BigInt,
        account_id -> Nullable<BigInt>,
        side -> BigInt,
        place -> BigInt,
        is_arena -> Bool,
        bot_mean -> Nullable<BigInt>,
        mean -> BigInt,
        deviation -> BigInt,
    }
}

diesel::table! {
    enlistments (round_id, planet) {
        round_id -> BigInt,
        planet -> BigInt,
        alliance -> BigInt,
    }
}

diesel::table! {
    bulletins (round_id) {
        round_id -> BigInt,
        phase -> Nullable<Text>,
        sequence -> BigInt,
        due_at -> BigInt,
    }
}
