-- The key that signs every notification. Browsers subscribe to it, so it never changes.
CREATE TABLE push_key (
    is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
    private_pem text NOT NULL
);

CREATE TABLE push_subscriptions (
    session_id text COLLATE "C" PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    user_id text COLLATE "C" NOT NULL,
    endpoint text COLLATE "C" NOT NULL UNIQUE,
    service text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    host text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX push_subscriptions_user ON push_subscriptions (user_id);

-- A newer message on a topic replaces the older. One that is done with keeps its row, but not its payload.
CREATE TABLE push_messages (
    session_id text COLLATE "C" NOT NULL REFERENCES push_subscriptions ON DELETE CASCADE,
    topic text COLLATE "C" NOT NULL,
    payload text,
    -- Any page of the user's that is in sight makes it needless, and not only this browser's.
    any_page_will_do boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    expires_at timestamptz NOT NULL,
    due_at timestamptz NOT NULL DEFAULT now(),
    attempts integer NOT NULL DEFAULT 0,
    PRIMARY KEY (session_id, topic)
);
CREATE INDEX push_messages_due ON push_messages (due_at) WHERE payload IS NOT NULL;
