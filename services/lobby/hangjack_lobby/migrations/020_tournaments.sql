CREATE TABLE tournament_events (
    tournament text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    type text NOT NULL,
    version smallint NOT NULL,
    data json NOT NULL,
    PRIMARY KEY (tournament, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON tournament_events
    EXECUTE FUNCTION refuse_change();

-- This table and the next are projections of tournament_events. A tournament's row is also its lock.
CREATE TABLE tournaments (
    tournament text COLLATE "C" PRIMARY KEY,
    -- The economy file's entry that it comes from. Null for one that the operator made.
    kind text,
    name text NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    members text[] NOT NULL,
    champions text[] NOT NULL,
    -- When it next needs something done with no request.
    due_at timestamptz,
    changed_at timestamptz NOT NULL
);
CREATE UNIQUE INDEX tournaments_one_open ON tournaments (kind) WHERE status = 'open';
CREATE INDEX tournaments_status ON tournaments (status, changed_at);
CREATE INDEX tournaments_members ON tournaments USING gin (members) WITH (fastupdate = off);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE tournament_rooms (
    tournament text COLLATE "C" NOT NULL,
    pairing integer NOT NULL,
    replay integer NOT NULL,
    room text COLLATE "C" NOT NULL UNIQUE,
    PRIMARY KEY (tournament, pairing, replay)
);
