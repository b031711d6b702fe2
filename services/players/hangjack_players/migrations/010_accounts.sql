-- An erased user's row stays, because logs and the ledger hold its id.
ALTER TABLE users
    ADD avatar text,
    ADD erased_at timestamptz,
    ADD banned_at timestamptz,
    ADD ban_reason text;

CREATE TABLE credentials (
    user_id text COLLATE "C" PRIMARY KEY REFERENCES users,
    username text NOT NULL,
    -- The same for names that differ only in case.
    username_key text COLLATE "C" NOT NULL UNIQUE,
    password_hash text NOT NULL,
    recovery_hash bytea NOT NULL
);

CREATE TABLE facebook_links (
    facebook_id text COLLATE "C" PRIMARY KEY,
    user_id text COLLATE "C" NOT NULL UNIQUE REFERENCES users
);

-- What `user_id` is to `other_id`. A friendship is two rows.
CREATE TABLE relations (
    user_id text COLLATE "C" NOT NULL REFERENCES users,
    other_id text COLLATE "C" NOT NULL REFERENCES users,
    kind text NOT NULL CHECK (kind IN ('friend', 'asked', 'blocks')),
    since timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, other_id),
    CHECK (user_id <> other_id)
);
CREATE INDEX relations_other ON relations (other_id);

CREATE VIEW registered_users AS
    SELECT user_id FROM credentials UNION ALL SELECT user_id FROM facebook_links;
