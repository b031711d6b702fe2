ALTER TABLE rooms
    ADD host text,
    -- The people whose seats a rematch keeps for them.
    ADD expected text[] NOT NULL DEFAULT '{}',
    -- Those of a waiting room's people who have no connection.
    ADD away text[] NOT NULL DEFAULT '{}',
    -- Since when somebody has waited in the room without its host.
    ADD hostless_since timestamptz,
    -- False while a match waits for its people to come back.
    ADD attended boolean NOT NULL DEFAULT true;
CREATE INDEX rooms_expected ON rooms USING gin (expected) WITH (fastupdate = off) WHERE expected <> '{}';

-- Seats in matches that someone who can no longer play has yet to be taken out of.
CREATE TABLE pending_leaves (
    room text COLLATE "C" NOT NULL REFERENCES rooms,
    user_id text COLLATE "C" NOT NULL,
    request text NOT NULL,
    due_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (room, user_id)
);

ALTER TABLE tickets
    -- When its owner accepted computer players.
    ADD computers_at timestamptz,
    -- Computers are on offer before their time, since someone who has accepted them waits for an answer.
    ADD offered_early boolean NOT NULL DEFAULT false;
