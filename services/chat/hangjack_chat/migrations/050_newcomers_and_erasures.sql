-- Set for what is said in a waiting room: everyone whose place in its audience has been decided.
-- Anyone else who sits down there is added to the audience. Null means that the audience is final.
ALTER TABLE messages ADD decided_for text[];

-- A message that was on its way when its sender was erased must not be stored afterwards.
CREATE TABLE erased_users (
    user_id text COLLATE "C" PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX erased_users_at ON erased_users (at);

CREATE INDEX mutes_muted ON mutes (muted);
CREATE INDEX read_marks_user ON read_marks (user_id);
