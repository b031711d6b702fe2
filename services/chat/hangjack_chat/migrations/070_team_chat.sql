ALTER TABLE tables ADD team_chat boolean NOT NULL DEFAULT true;
