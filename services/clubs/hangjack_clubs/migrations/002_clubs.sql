CREATE TABLE clubs (
    club text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    badge text NOT NULL
);

CREATE TABLE members (
    club text COLLATE "C" NOT NULL,
    user_id text COLLATE "C" NOT NULL,
    role text NOT NULL CHECK (role IN ('member', 'organiser')),
    PRIMARY KEY (club, user_id)
);
CREATE INDEX members_user ON members (user_id);
