-- Tokens that an erasure or a registration ended, so that a client whose answer was lost can be told.
CREATE TABLE former_tokens (
    token_hash bytea PRIMARY KEY,
    user_id text COLLATE "C" NOT NULL REFERENCES users,
    -- The session that went on under a new token. Null after an erasure.
    session_id text COLLATE "C" REFERENCES sessions ON DELETE CASCADE,
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX former_tokens_session ON former_tokens (session_id);
CREATE INDEX former_tokens_at ON former_tokens (at);

-- An account's last registration or recovery. It counts while `recovery_hash` is still the account's.
CREATE TABLE issued_codes (
    user_id text COLLATE "C" PRIMARY KEY REFERENCES credentials ON DELETE CASCADE,
    recovery_hash bytea NOT NULL,
    -- The code that a recovery used up. Null for a registration.
    spent_hash bytea,
    -- The codes that repeats of the request were given.
    repeat_hashes bytea[] NOT NULL DEFAULT '{}',
    at timestamptz NOT NULL DEFAULT now()
);

-- Set when a guest logs in to another account.
ALTER TABLE users ADD left_behind_at timestamptz;

-- Whom Facebook vouched for, while the guest decides whether to log in as them.
ALTER TABLE facebook_logins ADD facebook_id text COLLATE "C";
