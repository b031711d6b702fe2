-- The day that a hold's winnings count towards, and what it keeps of that day's allowances meanwhile.
ALTER TABLE holds ADD COLUMN day date, ADD COLUMN reserved json NOT NULL DEFAULT '[]';

-- The first days on which each player finished a match. Seven of them end a player's time as a newcomer.
CREATE TABLE days_played (
    user_id text COLLATE "C" PRIMARY KEY,
    days date[] NOT NULL
);
INSERT INTO days_played
SELECT owner, (array_agg(day ORDER BY day))[:7] FROM (
    SELECT DISTINCT owner, (at AT TIME ZONE 'UTC')::date AS day FROM entries
    WHERE account = 'player' AND kind IN ('daily_bonus', 'victory', 'comeback', 'stake')
) AS played GROUP BY owner;

-- What a daily limit kept a match from paying. The ledger has no entry for coins that did not move.
CREATE TABLE withheld (
    user_id text COLLATE "C" NOT NULL,
    room text COLLATE "C" NOT NULL,
    reason text NOT NULL,
    amount bigint NOT NULL,
    day date NOT NULL DEFAULT current_date,
    PRIMARY KEY (user_id, room, reason)
);
CREATE INDEX withheld_by_day ON withheld (day);
