-- Tournaments belong to the clubs service. Its first migration takes any rows from these tables, and drops them.
SELECT pg_advisory_xact_lock(hashtext('hangjack.migrate.tournaments'));
DO $$
BEGIN
    IF EXISTS (SELECT FROM pg_tables WHERE schemaname = 'lobby' AND tablename = 'tournament_events') THEN
        LOCK tournaments, tournament_events, tournament_rooms;
        IF NOT EXISTS (SELECT FROM tournament_events) THEN
            DROP TABLE tournaments, tournament_events, tournament_rooms;
        END IF;
    END IF;
END
$$;
