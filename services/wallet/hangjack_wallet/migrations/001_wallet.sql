-- The ledger. A transfer is the entries that share a key, and one statement must add them all.
CREATE TABLE entries (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    transfer text COLLATE "C" NOT NULL,
    account text NOT NULL CHECK (account IN ('player', 'hold', 'house')),
    owner text COLLATE "C" NOT NULL,
    amount bigint NOT NULL CHECK (amount <> 0),
    kind text NOT NULL,
    note text,
    room text COLLATE "C",
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX entries_of_player ON entries (owner, id) WHERE account = 'player';
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries EXECUTE FUNCTION refuse_change();

CREATE TABLE transfers (
    key text COLLATE "C" CONSTRAINT transfer_happens_once PRIMARY KEY,
    total bigint NOT NULL CONSTRAINT transfer_balances CHECK (total = 0)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON transfers EXECUTE FUNCTION refuse_change();

-- Only players have a balance row. One for the house would make every transfer queue for its lock.
CREATE TABLE wallets (
    user_id text COLLATE "C" PRIMARY KEY,
    balance bigint NOT NULL DEFAULT 0,
    -- How many entries it has.
    version bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 70);

-- A reversal takes back coins that should not have been given, and alone may leave a debt.
CREATE FUNCTION post_entries() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    overdrawn text;
BEGIN
    INSERT INTO transfers (key, total) SELECT transfer, sum(amount) FROM added GROUP BY transfer;
    WITH changed AS (
        INSERT INTO wallets (user_id, balance, version)
        SELECT owner, sum(amount), count(*) FROM added WHERE account = 'player' GROUP BY owner ORDER BY owner
        ON CONFLICT (user_id) DO UPDATE
            SET balance = wallets.balance + excluded.balance, version = wallets.version + excluded.version
        RETURNING user_id, balance
    )
    SELECT min(user_id) INTO overdrawn FROM changed
    WHERE balance < 0
        AND user_id IN (SELECT owner FROM added WHERE account = 'player' AND amount < 0 AND kind <> 'reversal');
    IF overdrawn IS NOT NULL THEN
        RAISE check_violation USING CONSTRAINT = 'no_overdraft', MESSAGE = overdrawn || ' cannot afford this';
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER post AFTER INSERT ON entries REFERENCING NEW TABLE AS added EXECUTE FUNCTION post_entries();

-- Coins set aside for a room, or for one entry to a tournament. `id` owns the hold's ledger account.
CREATE TABLE holds (
    id text COLLATE "C" PRIMARY KEY,
    room text COLLATE "C",
    tournament text COLLATE "C",
    title text NOT NULL,
    stake bigint NOT NULL,
    -- By seat. The house staked the nulls, which are computer players.
    users text[] NOT NULL,
    open boolean NOT NULL DEFAULT true,
    at timestamptz NOT NULL DEFAULT now(),
    checked_at timestamptz NOT NULL DEFAULT now(),
    CHECK ((room IS NULL) <> (tournament IS NULL))
);
CREATE INDEX holds_to_check ON holds (checked_at) WHERE open AND room IS NOT NULL;
CREATE INDEX holds_of_pool ON holds (tournament) WHERE open AND tournament IS NOT NULL;

CREATE TABLE pools (
    tournament text COLLATE "C" PRIMARY KEY,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'paid', 'refunded')),
    paid json
);

-- A result that is announced again on another day must not earn that day's coins.
CREATE TABLE rewarded_rooms (room text COLLATE "C" PRIMARY KEY);

CREATE TABLE allowances (
    user_id text COLLATE "C" NOT NULL,
    day date NOT NULL,
    name text NOT NULL,
    used bigint NOT NULL,
    PRIMARY KEY (user_id, day, name)
) WITH (fillfactor = 70);
CREATE INDEX allowances_by_day ON allowances (day);

CREATE TABLE belongings (
    user_id text COLLATE "C" NOT NULL,
    item text NOT NULL,
    owned integer NOT NULL CHECK (owned >= 0),
    equipped boolean NOT NULL DEFAULT false,
    PRIMARY KEY (user_id, item)
);

CREATE TABLE servings (
    room text COLLATE "C" NOT NULL,
    seat smallint NOT NULL,
    kind text NOT NULL,
    item text NOT NULL,
    from_seat smallint NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (room, seat, kind)
);
