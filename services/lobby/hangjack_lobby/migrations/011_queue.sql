-- A table that has been chosen but not yet opened. It is written before any stake is held,
-- so that after a crash any replica can finish the job or call it off.
CREATE TABLE pairings (
    room text COLLATE "C" PRIMARY KEY,
    game text NOT NULL,
    lounge text,
    stake bigint NOT NULL,
    -- Null for a computer player.
    seats text[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    due_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE tickets (
    user_id text COLLATE "C" PRIMARY KEY,
    game text NOT NULL,
    lounge text,
    stake bigint NOT NULL,
    partner text COLLATE "C",
    -- Until the partner has a ticket that matches, this one is their invitation.
    together boolean NOT NULL DEFAULT false,
    skill double precision NOT NULL,
    avoids text[] NOT NULL,
    computers boolean NOT NULL DEFAULT false,
    joined_at timestamptz NOT NULL DEFAULT now(),
    ready_at timestamptz NOT NULL DEFAULT now(),
    offline_since timestamptz,
    room text COLLATE "C" REFERENCES pairings ON DELETE SET NULL
);
CREATE INDEX tickets_partner ON tickets (partner) WHERE partner IS NOT NULL;
CREATE INDEX tickets_room ON tickets (room) WHERE room IS NOT NULL;

CREATE TABLE room_invitations (
    user_id text COLLATE "C" NOT NULL,
    sender text COLLATE "C" NOT NULL,
    room text COLLATE "C" NOT NULL REFERENCES rooms,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, sender)
);

-- For a user's download, which lists finished rooms too.
CREATE INDEX rooms_all_members ON rooms USING gin (members);
