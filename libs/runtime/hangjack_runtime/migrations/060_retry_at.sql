-- Set for an event that was parked because it kept timing out. It is tried again then, with no operator.
ALTER TABLE parked_events ADD retry_at timestamptz;
