-- The seats of rooms that have started, from the lobby's events.
CREATE TABLE tables (
    room text COLLATE "C" PRIMARY KEY,
    users text[] NOT NULL,
    sides smallint[] NOT NULL,
    started_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX tables_started ON tables (started_at);

CREATE TABLE ended_matches (
    room text COLLATE "C" PRIMARY KEY,
    at timestamptz NOT NULL
);
CREATE INDEX ended_matches_at ON ended_matches (at);

CREATE TABLE messages (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    room text COLLATE "C" NOT NULL,
    channel text NOT NULL,
    sender text COLLATE "C" NOT NULL,
    text text NOT NULL,
    -- Fixed when it is sent, the sender included. Nobody else can ever read it.
    audience text[] NOT NULL,
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX messages_room ON messages (room, id);
CREATE INDEX messages_sender ON messages (sender, at);
CREATE INDEX messages_at ON messages (at);

CREATE TABLE read_marks (
    room text COLLATE "C" NOT NULL,
    user_id text COLLATE "C" NOT NULL,
    channel text NOT NULL,
    message bigint NOT NULL REFERENCES messages ON DELETE CASCADE,
    PRIMARY KEY (room, user_id, channel)
);
CREATE INDEX read_marks_message ON read_marks (message);

CREATE TABLE mutes (
    user_id text COLLATE "C" NOT NULL,
    muted text COLLATE "C" NOT NULL,
    PRIMARY KEY (user_id, muted)
);

CREATE TABLE reports (
    message bigint NOT NULL REFERENCES messages ON DELETE CASCADE,
    reporter text COLLATE "C" NOT NULL,
    reason text NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (message, reporter)
);
