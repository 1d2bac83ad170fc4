//! The tables, as Diesel sees them on both databases. The migrations explain the columns.

mod people;
mod play;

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
    households,
    members,
    planets,
    posts,
    read_marks,
    reports,
    results,
    rounds,
    rulers,
    sessions,
);

diesel::allow_tables_to_appear_in_same_query!(bases, rounds);
