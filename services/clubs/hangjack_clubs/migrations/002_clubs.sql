-- Each club's stream. It holds ids and no words, since nothing in it can be erased.
CREATE TABLE club_log (
    club text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    type text NOT NULL,
    version smallint NOT NULL,
    data json NOT NULL,
    PRIMARY KEY (club, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON club_log
    EXECUTE FUNCTION refuse_change();

-- A club's row is also its lock. The name and the invitation are only here; the rest is from club_log.
CREATE TABLE clubs (
    club text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    invitation text COLLATE "C" NOT NULL UNIQUE,
    badge text NOT NULL,
    needs_approval boolean NOT NULL,
    closed boolean NOT NULL,
    founder text COLLATE "C" NOT NULL,
    founded_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX clubs_founder ON clubs (founder, founded_at);

-- These two are projections of club_log, and `seq` is the entry that gave the person that place.
CREATE TABLE members (
    club text COLLATE "C" NOT NULL,
    user_id text COLLATE "C" NOT NULL,
    role text NOT NULL CHECK (role IN ('member', 'organiser')),
    seq integer NOT NULL,
    PRIMARY KEY (club, user_id)
);
CREATE INDEX members_user ON members (user_id);

CREATE TABLE non_members (
    club text COLLATE "C" NOT NULL,
    user_id text COLLATE "C" NOT NULL,
    status text NOT NULL CHECK (status IN ('waiting', 'barred')),
    seq integer NOT NULL,
    PRIMARY KEY (club, user_id)
);
CREATE INDEX non_members_user ON non_members (user_id);

-- An announcement's number is that of its entry in club_log.
CREATE TABLE announcements (
    club text COLLATE "C" NOT NULL,
    number integer NOT NULL,
    author text COLLATE "C" NOT NULL,
    text text NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (club, number)
);
CREATE INDEX announcements_author ON announcements (author);
