-- The club whose members see this room among their open tables.
ALTER TABLE rooms ADD club text COLLATE "C";
CREATE INDEX rooms_club ON rooms (club) WHERE active AND club IS NOT NULL;
