-- Every service's schema gets these.

CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    position bigint UNIQUE,
    type text NOT NULL,
    version smallint NOT NULL,
    data json NOT NULL,
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX outbox_unnumbered ON outbox (id) WHERE position IS NULL;

CREATE TABLE outbox_head (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    position bigint NOT NULL
);
INSERT INTO outbox_head (position) VALUES (0);

-- Ids are drawn before commit, so they have gaps and arrive out of order. Positions are given
-- after commit, under one lock, and have neither fault.
CREATE FUNCTION number_outbox(most integer) RETURNS SETOF outbox LANGUAGE plpgsql AS $$
DECLARE
    head bigint;
    numbered bigint;
BEGIN
    IF NOT EXISTS (SELECT FROM outbox WHERE position IS NULL) THEN
        RETURN;
    END IF;
    SELECT position INTO head FROM outbox_head FOR UPDATE;
    RETURN QUERY
        UPDATE outbox SET position = head + next.place
        FROM (
            SELECT id, row_number() OVER (ORDER BY id) AS place
            FROM outbox WHERE position IS NULL ORDER BY id LIMIT most
        ) AS next
        WHERE outbox.id = next.id
        RETURNING outbox.*;
    GET DIAGNOSTICS numbered = ROW_COUNT;
    UPDATE outbox_head SET position = head + numbered;
END
$$;

-- An event's id is its source and position, so this one number records every event handled.
CREATE TABLE consumer_cursors (
    consumer text PRIMARY KEY,
    source text NOT NULL,
    position bigint NOT NULL DEFAULT 0
);

CREATE TABLE parked_events (
    consumer text NOT NULL,
    position bigint NOT NULL,
    entry json NOT NULL,
    error text NOT NULL,
    parked_at timestamptz NOT NULL DEFAULT now(),
    retry boolean NOT NULL DEFAULT false,
    PRIMARY KEY (consumer, position)
);

CREATE TABLE handled_requests (
    user_id text NOT NULL,
    request_id text NOT NULL,
    fingerprint bytea NOT NULL,
    answer json,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, request_id)
);
CREATE INDEX handled_requests_at ON handled_requests (at);

-- For a trigger on a table that is a log.
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '%.% is append-only', TG_TABLE_SCHEMA, TG_TABLE_NAME;
END
$$;
