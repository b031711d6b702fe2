-- The ways in which each username can be read. Look-alike names share one.
CREATE TABLE username_looks (
    look text COLLATE "C" PRIMARY KEY,
    user_id text COLLATE "C" NOT NULL REFERENCES credentials ON DELETE CASCADE
);
CREATE INDEX username_looks_user ON username_looks (user_id);

-- Keys are hashed, because people type passwords into the username box.
CREATE TABLE attempts (
    key bytea PRIMARY KEY,
    count integer NOT NULL,
    ends_at timestamptz NOT NULL
);

-- The display name that was taken from Facebook, if one was.
ALTER TABLE facebook_links ADD name text;

CREATE TABLE facebook_logins (
    state_hash bytea PRIMARY KEY,
    user_id text NOT NULL,
    redirect_uri text NOT NULL,
    ends_at timestamptz NOT NULL
);

CREATE TABLE facebook_deletions (
    code text COLLATE "C" PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now()
);
