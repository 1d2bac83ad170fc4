//! The tables, as Diesel sees them on both databases. The migrations explain the columns.

mod lobby;
mod people;
mod play;

pub use self::lobby::*;
pub use self::people::*;
pub use self::play::*;

// The tables that queries join. Each pair costs compile time, so the others are left out.
diesel::allow_tables_to_appear_in_same_query!(
    accounts,
    alert_choices,
    alerts,
    audit,
    awards,
    blocks,
    bots,
    games,
    households,
    members,
    planets,
    posts,
    program_rounds,
    ratings,
    read_marks,
    reports,
    results,
    rounds,
    rulers,
    seats,
    sessions,
);

diesel::allow_tables_to_appear_in_same_query!(bases, rounds);
diesel::allow_tables_to_appear_in_same_query!(accounts, api_tokens);
diesel::allow_tables_to_appear_in_same_query!(bulletins, rounds);
