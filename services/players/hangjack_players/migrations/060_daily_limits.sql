-- Why a match gave less than its worth. It is not a new worth, which the previous release could not read.
ALTER TABLE progress_matches ADD COLUMN reduced text;

-- For counting the days on which a player has finished a match. scoresheet.py has the same condition.
CREATE INDEX progress_matches_days ON progress_matches (user_id, ((ended_at AT TIME ZONE 'UTC')::date))
    WHERE worth IN ('full', 'computer', 'same_opponent', 'private') AND outcome <> 'left';

-- Provisional ratings are not ranked.
DROP INDEX progress_records_best;
CREATE INDEX progress_records_best ON progress_records (game, mu DESC, user_id) WHERE rated >= 5;
