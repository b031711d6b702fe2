-- What the wallet last said of a lounge ticket's owner. Nobody is paired with those they can win nothing from.
ALTER TABLE tickets
    ADD COLUMN is_newcomer boolean NOT NULL DEFAULT false,
    ADD COLUMN avoids_newcomers boolean NOT NULL DEFAULT false,
    ADD COLUMN met_too_often text[] NOT NULL DEFAULT '{}';
