-- The UTC days on which the service ran. Nobody is away on a day when they could not have come.
CREATE TABLE days_running (day date PRIMARY KEY);
INSERT INTO days_running
    SELECT (max(used_at) AT TIME ZONE 'UTC')::date FROM sessions HAVING count(*) > 0;
