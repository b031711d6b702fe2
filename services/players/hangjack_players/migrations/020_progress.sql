-- Two tables are records of what progress has done, and no rebuild can replace them.

-- Every match that has been counted, in the order of counting, which ratings depend on.
CREATE TABLE progress_applied (
    place bigint PRIMARY KEY,
    room text COLLATE "C" NOT NULL UNIQUE
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON progress_applied
    EXECUTE FUNCTION refuse_change();

-- Everything that has been published as earned. Its key is what keeps a rebuild from paying again.
CREATE TABLE progress_earned (
    user_id text COLLATE "C" NOT NULL,
    key text COLLATE "C" NOT NULL,
    place bigint NOT NULL,
    earning jsonb NOT NULL,
    seen boolean NOT NULL DEFAULT false,
    PRIMARY KEY (user_id, key)
);
CREATE INDEX progress_earned_unseen ON progress_earned (user_id, place) WHERE NOT seen;
CREATE TRIGGER never_removed BEFORE DELETE OR TRUNCATE ON progress_earned EXECUTE FUNCTION refuse_change();

-- The rest follows from the match logs, taken in the order above.

CREATE TABLE progress_careers (
    user_id text COLLATE "C" PRIMARY KEY,
    xp integer NOT NULL,
    career jsonb NOT NULL
);
CREATE INDEX progress_careers_best ON progress_careers (xp DESC, user_id);

CREATE TABLE progress_records (
    user_id text COLLATE "C" NOT NULL,
    game text NOT NULL,
    won integer NOT NULL,
    drawn integer NOT NULL,
    lost integer NOT NULL,
    rated integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    PRIMARY KEY (user_id, game)
);
CREATE INDEX progress_records_best ON progress_records (game, mu DESC, user_id) WHERE rated > 0;

-- A null among the partners or opponents is a computer player.
CREATE TABLE progress_matches (
    user_id text COLLATE "C" NOT NULL,
    place bigint NOT NULL,
    room text COLLATE "C" NOT NULL,
    game text NOT NULL,
    kind text NOT NULL,
    ended_at timestamptz NOT NULL,
    outcome text NOT NULL,
    partners text[] NOT NULL,
    opponents text[] NOT NULL,
    worth text NOT NULL,
    xp integer NOT NULL,
    rating integer,
    rating_change integer,
    PRIMARY KEY (user_id, place)
);
