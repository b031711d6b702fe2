COMMENT ON SCHEMA wallet IS 'The wallet service''s tables.';
