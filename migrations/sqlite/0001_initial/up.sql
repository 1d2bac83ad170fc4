-- The twin of this file under ../../postgres has the same tables, and a test compares the two.
-- Columns that end in _at hold milliseconds since 1970, UTC.

-- People ------------------------------------------------------------------------------------------

CREATE TABLE accounts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- How the name looks in small and in capital letters. No two accounts may look alike in either.
    small_look TEXT NOT NULL UNIQUE,
    capital_look TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    role TEXT NOT NULL,
    muted_until INTEGER,
    -- Set while it is banned.
    ban_reason TEXT,
    -- NULL follows the browser. Mail has none to follow, and goes by the one that was seen last.
    language TEXT,
    browser_language TEXT,
    zone TEXT,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
    token_hash TEXT NOT NULL PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_account ON sessions (account_id);

-- One-time links, which create the first admin, reset a password or confirm an address.
CREATE TABLE links (
    token_hash TEXT NOT NULL PRIMARY KEY,
    purpose TEXT NOT NULL,
    account_id INTEGER REFERENCES accounts ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Accepted form posts, so that a second click gets the first one's result.
CREATE TABLE form_keys (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    outcome INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (account_id, fingerprint)
) STRICT, WITHOUT ROWID;

-- The allowances for guessing passwords, which all processes share.
CREATE TABLE allowances (
    -- An account's id, or a keyed hash of a network.
    holder TEXT NOT NULL PRIMARY KEY,
    -- When it will be whole again.
    full_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Rounds ------------------------------------------------------------------------------------------

-- A row never changes, so a process may keep what it has parsed.
CREATE TABLE rulesets (
    hash TEXT NOT NULL PRIMARY KEY,
    toml TEXT NOT NULL
) STRICT;

-- An admin's own rulesets, as they were typed.
CREATE TABLE saved_rulesets (
    name TEXT NOT NULL PRIMARY KEY,
    toml TEXT NOT NULL
) STRICT;

CREATE TABLE rounds (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    invite_only INTEGER NOT NULL,
    -- Set for a practice round, which is this account's alone and goes with it.
    owner INTEGER REFERENCES accounts ON DELETE CASCADE,
    -- The round before it in a series.
    follows INTEGER,
    bots INTEGER NOT NULL,
    seed_salt TEXT NOT NULL,
    created_at INTEGER NOT NULL,

    -- Journalled.
    ruleset_hash TEXT NOT NULL REFERENCES rulesets,
    phase TEXT NOT NULL,
    moment INTEGER NOT NULL CHECK (moment >= 0),
    sequence INTEGER NOT NULL,
    last_tick INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    planets INTEGER NOT NULL CHECK (planets >= 0),
    planets_founded INTEGER NOT NULL,
    placement TEXT NOT NULL,
    victor INTEGER,
    -- How wall time maps to moments. Replay reads none of this.
    cron TEXT NOT NULL,
    zone TEXT NOT NULL,
    catch_up INTEGER CHECK (catch_up > 0),
    anchor_moment INTEGER NOT NULL,
    anchor_at INTEGER NOT NULL,
    due_at INTEGER,
    lost_ms INTEGER NOT NULL,
    lost_before_tick INTEGER NOT NULL,
    -- A cron schedule. Once this round has ended, its like opens and starts at the next instant of that.
    repeats TEXT,
    bots_played_tick INTEGER,
    rules_changed_tick INTEGER,
    -- How often it has been rewound, and to which tick the last time.
    epoch INTEGER NOT NULL,
    rewound_to_tick INTEGER
) STRICT;
CREATE INDEX rounds_by_due_at ON rounds (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX rounds_by_owner ON rounds (owner);
CREATE INDEX rounds_that_repeat ON rounds (id) WHERE repeats IS NOT NULL;

CREATE TABLE invitations (
    code TEXT NOT NULL PRIMARY KEY,
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    uses_left INTEGER NOT NULL CHECK (uses_left >= 0),
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The world: journalled and digested --------------------------------------------------------------

CREATE TABLE planets (
    id INTEGER NOT NULL PRIMARY KEY CHECK (id = round_id * 4294967296 + planet),
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    planet INTEGER NOT NULL,
    cluster INTEGER NOT NULL,
    galaxy INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    faction TEXT NOT NULL,
    -- A copy from the holdings, for the rankings.
    experience INTEGER NOT NULL,
    -- When its energy runs out or its next probe lands.
    timer_moment INTEGER,
    -- All the rest, from turns to fleets, in the format of src/store/holdings.rs.
    holdings BLOB NOT NULL,
    UNIQUE (round_id, cluster, galaxy, slot)
) STRICT;
CREATE INDEX planets_by_timer ON planets (round_id, timer_moment) WHERE timer_moment IS NOT NULL;

-- A fleet is stored with its owner. This table follows from that, and finds it by where it is bound.
CREATE TABLE fleets (
    -- Owner and target are ids of planets. A target may be gone, and a reserve has none.
    owner INTEGER NOT NULL REFERENCES planets ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    target INTEGER,
    -- The target's galaxy, or a reserve's own.
    cluster INTEGER NOT NULL,
    galaxy INTEGER NOT NULL,
    -- When it lands, if it looks hostile.
    attacks_at INTEGER,
    is_under_way INTEGER NOT NULL,
    PRIMARY KEY (owner, slot)
) STRICT, WITHOUT ROWID;
CREATE INDEX fleets_by_target ON fleets (target) WHERE target IS NOT NULL;
CREATE INDEX reserves_by_galaxy ON fleets (cluster, galaxy, owner) WHERE target IS NULL;

-- The part of a planet that changes on every tick. A tick's cost is this table's size, so keep it
-- narrow, and put no index on a column that the tick changes.
CREATE TABLE economies (
    id INTEGER NOT NULL PRIMARY KEY REFERENCES planets ON DELETE CASCADE,
    -- Each tick scans these four, and early columns are the quickest to reach.
    is_moving INTEGER NOT NULL,
    due_tick INTEGER,
    points INTEGER NOT NULL,
    size INTEGER NOT NULL,
    ore INTEGER NOT NULL CHECK (ore >= 0),
    crystal INTEGER NOT NULL CHECK (crystal >= 0),
    supplies INTEGER NOT NULL CHECK (supplies >= 0),
    alloy INTEGER NOT NULL CHECK (alloy >= 0),
    -- The plan: what each tick before due_tick adds.
    ore_change INTEGER NOT NULL,
    crystal_change INTEGER NOT NULL,
    supplies_change INTEGER NOT NULL,
    alloy_change INTEGER NOT NULL,
    points_change INTEGER NOT NULL
) STRICT;

CREATE TABLE alliances (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    alliance INTEGER NOT NULL,
    -- The planet of its wonder, as the content says too.
    host INTEGER,
    content TEXT NOT NULL,
    PRIMARY KEY (round_id, alliance)
) STRICT;
CREATE INDEX alliances_with_wonders ON alliances (round_id, host) WHERE host IS NOT NULL;

-- Follows from the alliances, for joins.
CREATE TABLE members (
    id INTEGER NOT NULL PRIMARY KEY REFERENCES planets ON DELETE CASCADE,
    round_id INTEGER NOT NULL,
    alliance INTEGER NOT NULL
) STRICT;
CREATE INDEX members_by_alliance ON members (round_id, alliance);

-- A market order is stored with its owner. This table follows from that, and is the order book.
CREATE TABLE tenders (
    owner INTEGER NOT NULL REFERENCES planets ON DELETE CASCADE,
    pair TEXT NOT NULL,
    round_id INTEGER NOT NULL,
    direction TEXT NOT NULL,
    price INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    last_tick INTEGER NOT NULL,
    PRIMARY KEY (owner, pair)
) STRICT, WITHOUT ROWID;
CREATE INDEX tenders_by_price ON tenders (round_id, pair, direction, price);

-- The free places that newcomers get first. The journal says who got which, so replay needs none of this.
CREATE TABLE vacancies (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    cluster INTEGER NOT NULL,
    galaxy INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    PRIMARY KEY (round_id, cluster, galaxy, slot)
) STRICT, WITHOUT ROWID;

-- The record: enough to make the world again ------------------------------------------------------

CREATE TABLE bases (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    rules_version INTEGER NOT NULL,
    ruleset_hash TEXT NOT NULL REFERENCES rulesets,
    world TEXT NOT NULL,
    PRIMARY KEY (round_id, sequence)
) STRICT;

-- A base's world, in parts that each fit into memory.
CREATE TABLE base_parts (
    round_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    part INTEGER NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (round_id, sequence, part),
    FOREIGN KEY (round_id, sequence) REFERENCES bases ON DELETE CASCADE
) STRICT;

CREATE TABLE journal (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    command TEXT NOT NULL,
    PRIMARY KEY (round_id, sequence)
) STRICT, WITHOUT ROWID;

-- What a rewind has taken out of the journal. Nothing reads it but an admin's SQL.
CREATE TABLE undone (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    command TEXT NOT NULL,
    -- The one that the rewind ended.
    epoch INTEGER NOT NULL,
    PRIMARY KEY (round_id, sequence)
) STRICT, WITHOUT ROWID;

-- One row for each tick, written in the tick's own transaction. The key makes a second run fail.
CREATE TABLE ledger (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    tick INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    -- NULL for a tick that an admin ran.
    scheduled_at INTEGER,
    started_at INTEGER NOT NULL,
    -- JSON: the microseconds of each phase.
    phases TEXT NOT NULL,
    -- A hash of every planet's points and size after the tick, which replay must match.
    checkpoint TEXT NOT NULL,
    PRIMARY KEY (round_id, tick)
) STRICT, WITHOUT ROWID;

-- Beside the world: what people read --------------------------------------------------------------

CREATE TABLE rulers (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    planet INTEGER NOT NULL,
    -- No cascade: an account must leave its rounds by command before it goes.
    account_id INTEGER REFERENCES accounts,
    planet_name TEXT NOT NULL,
    ruler_name TEXT NOT NULL,
    PRIMARY KEY (round_id, planet),
    UNIQUE (account_id, round_id)
) STRICT, WITHOUT ROWID;

-- Who plays a planet that has no account. Replay runs no bots, so this is not part of the world.
CREATE TABLE bots (
    round_id INTEGER NOT NULL,
    planet INTEGER NOT NULL,
    personality TEXT NOT NULL,
    strength TEXT NOT NULL,
    rhythm TEXT NOT NULL,
    PRIMARY KEY (round_id, planet),
    FOREIGN KEY (round_id, planet) REFERENCES rulers ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- How each name looks, and how it looks from each later word on. Keeps names unique, and finds them.
CREATE TABLE name_looks (
    round_id INTEGER NOT NULL,
    look TEXT NOT NULL,
    kind TEXT NOT NULL,
    planet INTEGER NOT NULL,
    PRIMARY KEY (round_id, look, kind, planet),
    FOREIGN KEY (round_id, planet) REFERENCES rulers ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE news (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    -- A run of ticks. It comes before the planet in the key, so that what a tick adds lies close
    -- together in the index however long the round has run.
    era INTEGER NOT NULL,
    planet INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    -- Whether it answers the planet's own command. It is in the key so that a recap skips those unread.
    is_reply INTEGER NOT NULL,
    tick INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (round_id, era, planet, sequence, is_reply)
) STRICT;

-- Scans and battles name ships by their places in a ruleset, so each says in which.
CREATE TABLE scans (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    owner INTEGER NOT NULL,
    number INTEGER NOT NULL,
    alliance INTEGER,
    target INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    ruleset_hash TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (round_id, owner, number)
) STRICT;
CREATE INDEX scans_by_alliance ON scans (round_id, alliance, sequence) WHERE alliance IS NOT NULL;

CREATE TABLE battles (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    tick INTEGER NOT NULL,
    host INTEGER NOT NULL,
    ruleset_hash TEXT NOT NULL,
    report BLOB NOT NULL,
    PRIMARY KEY (round_id, tick, host)
) STRICT;

-- The ranking after the latest tick.
CREATE TABLE standings (
    round_id INTEGER NOT NULL PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    tick INTEGER NOT NULL,
    planets_founded INTEGER NOT NULL,
    -- Goes up when a name is changed or erased, so that what has been published is made again.
    revision INTEGER NOT NULL,
    ranking BLOB NOT NULL
) STRICT;

-- How each planet finished. Names and accounts stay in `rulers`, where they can be erased.
CREATE TABLE results (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    planet INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    score INTEGER NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (round_id, planet),
    UNIQUE (round_id, rank)
) STRICT, WITHOUT ROWID;

CREATE TABLE awards (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    award TEXT NOT NULL,
    planet INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    PRIMARY KEY (round_id, award)
) STRICT, WITHOUT ROWID;

-- What players are told when the rules of a round change under them.
CREATE TABLE rule_changes (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    tick INTEGER NOT NULL,
    note TEXT NOT NULL,
    -- JSON: each key with its old and its new value.
    differences TEXT NOT NULL,
    PRIMARY KEY (round_id, sequence)
) STRICT;

-- What went wrong in a tick, for the admin.
CREATE TABLE incidents (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    tick INTEGER NOT NULL,
    kind TEXT NOT NULL,
    times INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (round_id, tick, kind)
) STRICT;

-- The names of galaxies and alliances. A dissolved alliance keeps its name, for the chronicle.
CREATE TABLE banners (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    circle TEXT NOT NULL,
    name TEXT NOT NULL,
    small_look TEXT NOT NULL,
    capital_look TEXT NOT NULL,
    about TEXT NOT NULL,
    -- What it says about itself is erased with this account.
    written_by INTEGER REFERENCES accounts ON DELETE SET NULL,
    PRIMARY KEY (round_id, circle),
    UNIQUE (round_id, small_look),
    UNIQUE (round_id, capital_look)
) STRICT;
CREATE INDEX banners_by_writer ON banners (written_by);

-- The chronicle: what the whole round hears of.
CREATE TABLE headlines (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    position INTEGER NOT NULL,
    tick INTEGER NOT NULL,
    affair TEXT NOT NULL,
    PRIMARY KEY (round_id, sequence, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE prices (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pair TEXT NOT NULL,
    tick INTEGER NOT NULL,
    price INTEGER NOT NULL,
    volume INTEGER NOT NULL,
    PRIMARY KEY (round_id, pair, tick)
) STRICT, WITHOUT ROWID;

-- Samples of the standings, in the format of src/store/history.rs.
CREATE TABLE history (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    kind TEXT NOT NULL,
    block INTEGER NOT NULL,
    tick INTEGER NOT NULL,
    samples BLOB NOT NULL,
    PRIMARY KEY (round_id, kind, block, tick)
) STRICT;

-- Talk --------------------------------------------------------------------------------------------

-- A private conversation is a board too.
CREATE TABLE posts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    board TEXT NOT NULL,
    round_id INTEGER REFERENCES rounds ON DELETE CASCADE,
    author INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- With one, the post shows its ruler's name and not the account's.
    planet INTEGER,
    body TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX posts_by_board ON posts (board, id);
CREATE INDEX posts_by_author ON posts (author);
CREATE INDEX posts_by_round ON posts (round_id);

CREATE TABLE read_marks (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board TEXT NOT NULL,
    round_id INTEGER REFERENCES rounds ON DELETE CASCADE,
    read_up_to INTEGER NOT NULL,
    -- These two are for the conversations in the account's mail. The one with the staff has no partner.
    last_post INTEGER,
    partner INTEGER,
    PRIMARY KEY (account_id, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE blocks (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- The name under which they were met.
    label TEXT NOT NULL,
    UNIQUE (account_id, blocked)
) STRICT;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Alerts ------------------------------------------------------------------------------------------

CREATE TABLE contacts (
    account_id INTEGER NOT NULL PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    email TEXT,
    is_confirmed INTEGER NOT NULL,
    mails_alerts INTEGER NOT NULL,
    webhook_url TEXT,
    webhook_format TEXT NOT NULL,
    feed_token TEXT UNIQUE,
    last_failure TEXT
) STRICT;

CREATE TABLE alert_choices (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    PRIMARY KEY (account_id, kind)
) STRICT, WITHOUT ROWID;

-- Written with the tick or the command that raises them, and released outside quiet hours.
CREATE TABLE alerts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    alarm TEXT NOT NULL,
    due_at INTEGER NOT NULL,
    released_at INTEGER
) STRICT;
CREATE INDEX alerts_held ON alerts (due_at) WHERE released_at IS NULL;
CREATE INDEX alerts_by_account ON alerts (account_id, id);

-- One row for each mail or webhook call that has yet to succeed.
CREATE TABLE outbox (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    channel TEXT NOT NULL,
    errand TEXT NOT NULL,
    tries INTEGER NOT NULL,
    due_at INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_due_at ON outbox (due_at);
CREATE INDEX outbox_by_account ON outbox (account_id);

-- Moderation --------------------------------------------------------------------------------------

-- The queue. A report goes once it is dealt with, and the audit log says by whom.
CREATE TABLE reports (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    reporter INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    subject INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    post INTEGER,
    -- A copy, so that deleting a post does not hide it.
    excerpt TEXT NOT NULL,
    reason TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE audit (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL,
    -- NULL for the command line. It stays when that account is deleted, and then leads nowhere.
    actor INTEGER,
    action TEXT NOT NULL,
    round_id INTEGER,
    subject INTEGER,
    detail TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_subject ON audit (subject);

-- Keyed hashes of the networks that an account has lately sent forms from.
CREATE TABLE addresses (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    hash TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (account_id, hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX addresses_by_hash ON addresses (hash);

CREATE TABLE secrets (
    purpose TEXT NOT NULL PRIMARY KEY,
    secret TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Whom an account says that it lives with.
CREATE TABLE households (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    other INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account_id, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX households_by_other ON households (other);

-- Aid and one-sided battles, added up for each pair of planets.
CREATE TABLE favours (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    kind TEXT NOT NULL,
    giver INTEGER NOT NULL,
    taker INTEGER NOT NULL,
    times INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (round_id, kind, giver, taker)
) STRICT, WITHOUT ROWID;
