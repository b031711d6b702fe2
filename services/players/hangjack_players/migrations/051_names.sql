-- A username's key without what keyboards disagree on. The bytes are the UTF-8 of the zero-width
-- non-joiner and joiner, of Turkish dotless i, and of the dot that a capital dotted I keeps in lower case.
CREATE FUNCTION loose_key(key text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT replace(replace(replace(replace(
        key, E'\xe2\x80\x8c', ''), E'\xe2\x80\x8d', ''), E'\xc4\xb1', 'i'), E'i\xcc\x87', 'i')
$$;
-- Not unique, since accounts that differ only in these may exist already.
CREATE INDEX credentials_loose_key ON credentials (loose_key(username_key));

-- What anyone may see of a user.
CREATE VIEW public_users AS
    SELECT id, name, avatar, username, erased_at IS NOT NULL AS erased,
        username IS NULL AND facebook_id IS NULL AND erased_at IS NULL AS guest
    FROM users
    LEFT JOIN credentials ON credentials.user_id = id
    LEFT JOIN (SELECT user_id, facebook_id FROM facebook_links) AS links ON links.user_id = id;
