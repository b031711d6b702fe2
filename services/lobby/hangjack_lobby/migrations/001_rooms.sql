CREATE TABLE room_events (
    room text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    type text NOT NULL,
    version smallint NOT NULL,
    data json NOT NULL,
    PRIMARY KEY (room, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON room_events
    EXECUTE FUNCTION refuse_change();

-- A projection of room_events, for finding rooms. A room's row is also its lock.
CREATE TABLE rooms (
    room text COLLATE "C" PRIMARY KEY,
    code text COLLATE "C" NOT NULL,
    active boolean NOT NULL DEFAULT true,
    members text[] NOT NULL DEFAULT '{}',
    -- When a waiting room starts by itself, or else expires.
    due_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX rooms_code ON rooms (code) WHERE active;
CREATE INDEX rooms_members ON rooms USING gin (members) WITH (fastupdate = off) WHERE active;
CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;
