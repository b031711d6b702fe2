-- The key is the rule: nobody is in two unfinished matchmade rooms. Leaving the match frees the row.
CREATE TABLE matchmade_seats (
    user_id text COLLATE "C" PRIMARY KEY,
    room text COLLATE "C" NOT NULL REFERENCES rooms
);
CREATE INDEX matchmade_seats_room ON matchmade_seats (room);

ALTER TABLE rooms
    -- Set while a public match can be watched.
    ADD live_game text,
    -- Members whose seats a computer player holds.
    ADD gone text[] NOT NULL DEFAULT '{}';
CREATE INDEX rooms_live ON rooms (created_at) WHERE live_game IS NOT NULL;
