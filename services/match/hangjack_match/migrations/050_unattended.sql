-- The seconds for which players could reach a match worker. Outages do not count.
CREATE TABLE uptime (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seconds double precision NOT NULL DEFAULT 0,
    noted_at timestamptz NOT NULL DEFAULT now()
);
INSERT INTO uptime DEFAULT VALUES;

-- Live matches with nobody at the table. No worker loads one until it is asked for, or uptime reaches `until`.
CREATE TABLE unattended (
    room text COLLATE "C" PRIMARY KEY,
    shard smallint NOT NULL,
    until double precision NOT NULL
);
CREATE INDEX unattended_due ON unattended (until);
