-- Its owner has been told, during this absence, that a table waits for them.
ALTER TABLE tickets ADD called boolean NOT NULL DEFAULT false;
