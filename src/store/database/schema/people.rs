//! The tables that belong to accounts.

diesel::table! {
    accounts (id) {
        id -> BigInt,
        name -> Text,
        small_look -> Text,
        capital_look -> Text,
        password_hash -> Text,
        role -> Text,
        muted_until -> Nullable<BigInt>,
        ban_reason -> Nullable<Text>,
        language -> Nullable<Text>,
        browser_language -> Nullable<Text>,
        zone -> Nullable<Text>,
        created_at -> BigInt,
        mute_reason -> Nullable<Text>,
        former_skeleton -> Nullable<Text>,
        is_waiting -> Bool,
        totp_secret -> Nullable<Text>,
        totp_step -> BigInt,
    }
}

diesel::table! {
    account_invitations (code_hash) {
        code_hash -> Text,
        uses_left -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    sessions (token_hash) {
        token_hash -> Text,
        account_id -> BigInt,
        expires_at -> BigInt,
        awaits_code -> Bool,
        confirmed_at -> BigInt,
        browser -> Nullable<Text>,
    }
}

diesel::table! {
    recovery_codes (account_id, code_hash) {
        account_id -> BigInt,
        code_hash -> Text,
    }
}

diesel::table! {
    identities (issuer, subject) {
        issuer -> Text,
        subject -> Text,
        account_id -> BigInt,
    }
}

diesel::table! {
    identity_claims (token_hash) {
        token_hash -> Text,
        issuer -> Text,
        subject -> Text,
        expires_at -> BigInt,
    }
}

diesel::table! {
    api_tokens (id) {
        id -> BigInt,
        token_hash -> Text,
        account_id -> BigInt,
        name -> Text,
        scope -> Text,
        created_at -> BigInt,
        used_at -> Nullable<BigInt>,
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
    receipts (fingerprint) {
        fingerprint -> Text,
        account_id -> Nullable<BigInt>,
        expires_at -> BigInt,
    }
}

diesel::table! {
    posts (id) {
        id -> BigInt,
        board -> Text,
        round_id -> Nullable<BigInt>,
        author -> BigInt,
        planet -> Nullable<BigInt>,
        body -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    read_marks (account_id, board) {
        account_id -> BigInt,
        board -> Text,
        round_id -> Nullable<BigInt>,
        read_up_to -> BigInt,
        last_post -> Nullable<BigInt>,
        partner -> Nullable<BigInt>,
    }
}

diesel::table! {
    blocks (id) {
        id -> BigInt,
        account_id -> BigInt,
        blocked -> BigInt,
        label -> Text,
        round_id -> BigInt,
    }
}

diesel::table! {
    contacts (account_id) {
        account_id -> BigInt,
        email -> Nullable<Text>,
        is_confirmed -> Bool,
        mails_alerts -> Bool,
        webhook_url -> Nullable<Text>,
        webhook_format -> Text,
        feed_hash -> Nullable<Text>,
        last_failure -> Nullable<Text>,
    }
}

diesel::table! {
    alert_choices (account_id, kind) {
        account_id -> BigInt,
        kind -> Text,
    }
}

diesel::table! {
    alerts (id) {
        id -> BigInt,
        account_id -> BigInt,
        round_id -> BigInt,
        alarm -> Text,
        due_at -> BigInt,
        released_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    outbox (id) {
        id -> BigInt,
        account_id -> BigInt,
        channel -> Text,
        errand -> Text,
        tries -> BigInt,
        due_at -> BigInt,
        created_at -> BigInt,
    }
}

diesel::table! {
    mail_outages (id) {
        id -> BigInt,
        since -> BigInt,
        detail -> Text,
    }
}

diesel::table! {
    reports (id) {
        id -> BigInt,
        kind -> Text,
        reporter -> BigInt,
        subject -> BigInt,
        post -> Nullable<BigInt>,
        excerpt -> Text,
        reason -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    audit (id) {
        id -> BigInt,
        created_at -> BigInt,
        actor -> Nullable<BigInt>,
        action -> Text,
        round_id -> Nullable<BigInt>,
        subject -> Nullable<BigInt>,
        detail -> Text,
    }
}

diesel::table! {
    addresses (account_id, hash) {
        account_id -> BigInt,
        hash -> Text,
        seen_at -> BigInt,
    }
}

diesel::table! {
    active_days (account_id, day) {
        account_id -> BigInt,
        day -> BigInt,
    }
}

diesel::table! {
    disk_samples (measured_at) {
        measured_at -> BigInt,
        database_bytes -> BigInt,
        free_bytes -> Nullable<BigInt>,
    }
}

diesel::table! {
    secrets (purpose) {
        purpose -> Text,
        secret -> Text,
    }
}

diesel::table! {
    households (account_id, other) {
        account_id -> BigInt,
        other -> BigInt,
    }
}

diesel::table! {
    allowances (holder) {
        holder -> Text,
        full_at -> BigInt,
    }
}

diesel::table! {
    site_texts (part) {
        part -> Text,
        body -> Text,
    }
}
