-- New events go here, and stay until their room is over and has been packed.
ALTER TABLE room_events RENAME TO live_events;

-- The events of some dozens of rooms, just as they were written. One room is too short to compress.
CREATE TABLE packs (
    pack bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    seqs integer[] COMPRESSION lz4 NOT NULL,
    times timestamptz[] COMPRESSION lz4 NOT NULL,
    types text[] COMPRESSION lz4 NOT NULL,
    versions smallint[] COMPRESSION lz4 NOT NULL,
    events json[] COMPRESSION lz4 NOT NULL
) WITH (toast_tuple_target = 128);  -- Otherwise only the longest column is compressed.

-- Where a room is in a pack's arrays. One that was offered a rematch after packing is in two packs.
CREATE TABLE packed_rooms (
    pack bigint NOT NULL,
    -- These two are copied from the first event, so that a list of matches opens no pack.
    stake bigint,
    first_place integer NOT NULL,
    last_place integer NOT NULL,
    room text COLLATE "C" NOT NULL,
    lounge text,
    PRIMARY KEY (room, pack)
);

-- `read_rooms` finds this by its name.
CREATE VIEW room_events AS
    SELECT room, seq, at, type, version, data FROM live_events
    UNION ALL SELECT room, seq, at, type, version, data FROM packed_rooms JOIN packs USING (pack), unnest(
        seqs[first_place:last_place], times[first_place:last_place], types[first_place:last_place],
        versions[first_place:last_place], events[first_place:last_place]
    ) AS each (seq, at, type, version, data);

CREATE OR REPLACE VIEW analytics_parts.stakes AS
    SELECT room, (data->>'stake')::bigint AS stake, data->>'lounge' AS lounge FROM live_events WHERE seq = 1
    UNION ALL SELECT room, stake, lounge FROM packed_rooms WHERE stake IS NOT NULL;

-- Makes one pack, of the next rooms after `after` that are over. Returns its last room, or null if there is
-- none or another replica is packing. It locks no room: an event that comes meanwhile waits for a later pack.
CREATE FUNCTION pack_rooms(after text, most integer) RETURNS text LANGUAGE plpgsql SET search_path FROM CURRENT
    -- With these, the search reads the index in order, and stops once it has enough.
    SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
    SET enable_hashagg = off SET jit = off AS $$
DECLARE
    ended text[];
BEGIN
    IF pg_try_advisory_xact_lock(hashtext('hangjack.lobby.packing')) THEN
        ended := ARRAY(
            SELECT room FROM (SELECT DISTINCT room FROM live_events WHERE room > after ORDER BY room OFFSET 0) AS live
            WHERE NOT (SELECT active FROM rooms WHERE rooms.room = live.room) LIMIT most
        );
    END IF;
    IF ended[1] IS NULL THEN
        RETURN NULL;
    END IF;
    PERFORM set_config('hangjack.packing', 'on', true);
    WITH taken AS (
        DELETE FROM live_events WHERE room = ANY(ended) RETURNING *
    ), placed AS (
        SELECT *, row_number() OVER (ORDER BY room, seq) AS place,
            -- Postgres stores an escaped NUL in json but cannot parse one.
            CASE seq WHEN 1 THEN replace(data::text, '\u0000', '\ufffd')::json END AS created
        FROM taken
    ), made AS (
        INSERT INTO packs (seqs, times, types, versions, events)
        SELECT array_agg(seq), array_agg(at), array_agg(type), array_agg(version), array_agg(data)
        FROM (SELECT * FROM placed ORDER BY place) AS in_order RETURNING pack
    )
    INSERT INTO packed_rooms (room, pack, first_place, last_place, stake, lounge)
    SELECT room, pack, min(place), max(place), min((created->>'stake')::bigint), min(created->>'lounge')
    FROM placed, made GROUP BY room, pack;
    PERFORM set_config('hangjack.packing', 'off', true);
    RETURN ended[cardinality(ended)];
END
$$;

-- Nothing changes a stream but packing.
CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON live_events
    WHEN (current_setting('hangjack.packing', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON packs EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON packed_rooms EXECUTE FUNCTION refuse_change();
