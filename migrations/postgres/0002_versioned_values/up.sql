-- Every packed value begins with the number of its format, less one. These two had none.
UPDATE standings SET ranking = unhex('00') || ranking;
UPDATE history SET samples = unhex('00') || samples;

-- The version of the rules that the round could not be brought up to.
ALTER TABLE rounds ADD COLUMN failed_upgrade BIGINT;

-- Why an account is muted. The audit log has it after the mute's end, as in `2027-01-01T01:00:00Z: Rude`.
ALTER TABLE accounts ADD COLUMN mute_reason TEXT;
UPDATE accounts SET mute_reason = (
    SELECT substr(detail, strpos(detail, ': ') + 2) FROM audit
    WHERE subject = accounts.id AND action = 'mute' ORDER BY id DESC LIMIT 1
) WHERE muted_until IS NOT NULL;

-- How its name looked before the staff changed it. That logs it in until its owner knows the new one.
ALTER TABLE accounts ADD COLUMN former_skeleton TEXT;
CREATE INDEX accounts_by_former_skeleton ON accounts (former_skeleton) WHERE former_skeleton IS NOT NULL;
CREATE INDEX accounts_by_role ON accounts (role);

-- Accepted posts of the forms that begin or end a session or use up a link, so that a second click is no failure.
CREATE TABLE receipts (
    fingerprint TEXT NOT NULL PRIMARY KEY,
    -- Whom the post has logged in.
    account_id BIGINT REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

-- As with sessions, only the hashes of these secrets are kept.
ALTER TABLE contacts RENAME COLUMN feed_token TO feed_hash;
UPDATE contacts SET feed_hash = encode(sha256(convert_to(feed_hash, 'UTF8')), 'hex') WHERE feed_hash IS NOT NULL;
ALTER TABLE invitations RENAME COLUMN code TO code_hash;
UPDATE invitations SET code_hash = encode(sha256(convert_to(code_hash, 'UTF8')), 'hex');

-- A block holds in one round, because its effect in another would tell who is the same player there.
-- An older block goes to the round in which its name has posted, or else to the last one of its player.
ALTER TABLE blocks ADD COLUMN round_id BIGINT REFERENCES rounds ON DELETE CASCADE;
UPDATE blocks SET round_id = COALESCE(
    (SELECT MAX(p.round_id) FROM posts AS p JOIN rulers AS r ON r.round_id = p.round_id AND r.planet = p.planet
        WHERE p.author = blocks.blocked AND r.ruler_name = blocks.label),
    (SELECT MAX(round_id) FROM posts WHERE author = blocks.blocked),
    (SELECT MAX(r.round_id) FROM rulers AS r JOIN rounds ON rounds.id = r.round_id AND rounds.owner IS NULL
        WHERE r.account_id = blocks.blocked)
);
DELETE FROM blocks WHERE round_id IS NULL;
ALTER TABLE blocks ALTER COLUMN round_id SET NOT NULL,
    DROP CONSTRAINT blocks_account_id_blocked_key, ADD UNIQUE (account_id, blocked, round_id);
-- It also holds wherever else the blocked player goes by the same name.
INSERT INTO blocks (account_id, blocked, round_id, label)
SELECT b.account_id, b.blocked, r.round_id, b.label
FROM blocks AS b JOIN rulers AS r ON r.account_id = b.blocked AND r.ruler_name = b.label AND r.round_id <> b.round_id
JOIN rounds ON rounds.id = r.round_id AND rounds.owner IS NULL;

-- What a group's banner was before its players first changed it after a journal entry. A rewind brings it back.
CREATE TABLE former_profiles (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    sequence BIGINT NOT NULL,
    circle TEXT NOT NULL,
    -- Empty for a galaxy that had none.
    name TEXT NOT NULL,
    about TEXT NOT NULL,
    written_by BIGINT REFERENCES accounts ON DELETE SET NULL,
    PRIMARY KEY (round_id, sequence, circle)
);
CREATE INDEX former_profiles_by_writer ON former_profiles (written_by);

ALTER TABLE outbox ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
UPDATE outbox SET created_at = due_at;

-- Why the mail server takes no mail. There is at most one row, until a mail goes out again.
CREATE TABLE mail_outages (
    id BIGINT NOT NULL PRIMARY KEY,
    since BIGINT NOT NULL,
    detail TEXT NOT NULL
);

-- How the round stood at its last tick. Only a round whose ruleset takes a census has a row.
CREATE TABLE censuses (
    round_id BIGINT NOT NULL PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    content TEXT NOT NULL
);

-- Whether the results page tells of it.
ALTER TABLE headlines ADD COLUMN is_major BIGINT NOT NULL DEFAULT 0;
CREATE INDEX major_headlines ON headlines (round_id, sequence, position) WHERE is_major = 1;

-- A turn of the bots is one row. This has the commands before its last, one to a line, in the DEFLATE format.
ALTER TABLE journal ADD COLUMN earlier BYTEA;
ALTER TABLE undone ADD COLUMN earlier BYTEA;

-- A round keeps two recent snapshots, which only spare a rewind most of its replay.
ALTER TABLE bases ADD COLUMN is_recent BIGINT NOT NULL DEFAULT 0;

-- A snapshot's planets and favours, as their own tables had them. Format 1 put the planets into base_parts.
CREATE TABLE base_planets (
    round_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    planet BIGINT NOT NULL,
    cluster BIGINT NOT NULL,
    galaxy BIGINT NOT NULL,
    slot BIGINT NOT NULL,
    faction TEXT NOT NULL,
    holdings BYTEA NOT NULL,
    ore BIGINT NOT NULL,
    crystal BIGINT NOT NULL,
    supplies BIGINT NOT NULL,
    alloy BIGINT NOT NULL,
    PRIMARY KEY (round_id, sequence, planet),
    FOREIGN KEY (round_id, sequence) REFERENCES bases ON DELETE CASCADE
);

CREATE TABLE base_favours (
    round_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    kind TEXT NOT NULL,
    giver BIGINT NOT NULL,
    taker BIGINT NOT NULL,
    times BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (round_id, sequence, kind, giver, taker),
    FOREIGN KEY (round_id, sequence) REFERENCES bases ON DELETE CASCADE
);

-- The rounds that players have opened. A practice round is a private one with one seat.
CREATE TABLE games (
    round_id BIGINT NOT NULL PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    creator BIGINT REFERENCES accounts ON DELETE SET NULL,
    is_private BOOLEAN NOT NULL,
    seats BIGINT NOT NULL,
    -- 0 if everyone plays for themselves.
    teams BIGINT NOT NULL,
    -- Beside those that fill seats.
    bots BIGINT NOT NULL,
    -- Of all bots. NULL for some of each.
    strength TEXT
);
CREATE INDEX games_by_creator ON games (creator);

-- The people of a game. Replay reads none of this.
CREATE TABLE seats (
    round_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    -- The seat of a deleted account stays, so that it is still rated as lost.
    account_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    planet BIGINT NOT NULL,
    -- Each team has a galaxy of this number, and so has each player without a team.
    side BIGINT NOT NULL,
    presence TEXT NOT NULL,
    -- The tick that its player is ready for.
    ready_for BIGINT,
    vote TEXT,
    -- When its player last did anything, and the last tick before that.
    seen_at BIGINT NOT NULL,
    seen_tick BIGINT NOT NULL,
    PRIMARY KEY (round_id, planet)
);
CREATE INDEX seats_by_account ON seats (account_id);

INSERT INTO games SELECT id, owner, true, 1, 0, bots, NULL FROM rounds WHERE owner IS NOT NULL;
INSERT INTO seats
SELECT g.round_id, r.account_id, r.planet, 1, 'playing', NULL, NULL, rounds.anchor_at, 0
FROM games AS g JOIN rounds ON rounds.id = g.round_id
JOIN rulers AS r ON r.round_id = g.round_id AND r.account_id = g.creator;

-- How each person has finished a rated game, and their rating after it, in thousandths.
CREATE TABLE ratings (
    id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    account_id BIGINT REFERENCES accounts ON DELETE SET NULL,
    side BIGINT NOT NULL,
    place BIGINT NOT NULL,
    -- Arenas have a ladder of their own. There the built-in bots take part, with ratings that never change.
    is_arena BOOLEAN NOT NULL,
    bot_mean BIGINT,
    mean BIGINT NOT NULL,
    deviation BIGINT NOT NULL
);
CREATE INDEX ratings_by_account ON ratings (account_id, id);
CREATE INDEX ratings_by_round ON ratings (round_id);

-- Who wants to be in one alliance from the start, as they were in the round before.
CREATE TABLE enlistments (
    round_id BIGINT NOT NULL,
    planet BIGINT NOT NULL,
    -- Its number in the round before.
    alliance BIGINT NOT NULL,
    PRIMARY KEY (round_id, planet),
    FOREIGN KEY (round_id, planet) REFERENCES rulers ON DELETE CASCADE
);

-- The rounds in which programs may play. A game that is among them is an arena.
CREATE TABLE program_rounds (
    round_id BIGINT NOT NULL PRIMARY KEY REFERENCES rounds ON DELETE CASCADE
);

-- Whether a program has ever played the planet.
ALTER TABLE rulers ADD COLUMN is_program BOOLEAN NOT NULL DEFAULT false;

-- The days on which an account has opened a page. A day is the time of its midnight in UTC.
CREATE TABLE active_days (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    day BIGINT NOT NULL,
    PRIMARY KEY (account_id, day)
);
CREATE INDEX active_days_by_day ON active_days (day);

-- One a day, to tell how fast the disk fills.
CREATE TABLE disk_samples (
    measured_at BIGINT NOT NULL PRIMARY KEY,
    database_bytes BIGINT NOT NULL,
    -- NULL for PostgreSQL, whose disk cannot be seen.
    free_bytes BIGINT
);

-- What programs send in place of a session. Only a token's hash is kept.
CREATE TABLE api_tokens (
    id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name TEXT NOT NULL,
    scope TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    used_at BIGINT
);
CREATE INDEX api_tokens_by_account ON api_tokens (account_id);

-- It has registered, and the staff have yet to let it in.
ALTER TABLE accounts ADD COLUMN is_waiting BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX waiting_accounts ON accounts (is_waiting, id);

-- Codes that let people register where not everyone may.
CREATE TABLE account_invitations (
    code_hash TEXT NOT NULL PRIMARY KEY,
    uses_left BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- What the admins have made their own: the site's name, its logo in hexadecimal, its pages and so on.
CREATE TABLE site_texts (
    part TEXT NOT NULL PRIMARY KEY,
    body TEXT NOT NULL
);

-- The secret of its authenticator app, in Base32, and the last time step whose code it has used.
ALTER TABLE accounts ADD COLUMN totp_secret TEXT;
ALTER TABLE accounts ADD COLUMN totp_step BIGINT NOT NULL DEFAULT 0;

CREATE TABLE recovery_codes (
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code_hash TEXT NOT NULL,
    PRIMARY KEY (account_id, code_hash)
);

-- A session that awaits the second factor's code logs nobody in yet.
ALTER TABLE sessions ADD COLUMN awaits_code BOOLEAN NOT NULL DEFAULT FALSE;
-- When its owner last proved who they are.
ALTER TABLE sessions ADD COLUMN confirmed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN browser TEXT;

-- Who an account is at a login provider. One that has only these has an empty password_hash.
CREATE TABLE identities (
    issuer TEXT NOT NULL,
    subject TEXT NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject),
    UNIQUE (account_id, issuer)
);

-- Someone whom a provider has vouched for, and who has yet to choose a name.
CREATE TABLE identity_claims (
    token_hash TEXT NOT NULL PRIMARY KEY,
    issuer TEXT NOT NULL,
    subject TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- How far the community's webhook has been told of a round.
CREATE TABLE bulletins (
    round_id BIGINT NOT NULL PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    -- NULL until it has heard of the round.
    phase TEXT,
    sequence BIGINT NOT NULL,
    -- No server tells it more before this.
    due_at BIGINT NOT NULL
);
