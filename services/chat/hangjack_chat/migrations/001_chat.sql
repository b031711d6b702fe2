COMMENT ON SCHEMA chat IS 'The chat service''s tables.';
