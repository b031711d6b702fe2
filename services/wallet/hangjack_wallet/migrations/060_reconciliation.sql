-- One row. The key signs each payment's label, which tells this installation's payments from any other's.
CREATE TABLE installation (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    label_key uuid NOT NULL DEFAULT gen_random_uuid(),
    -- Where a provider's lists are first read from. For an earlier release's backup, that is before it was taken.
    lists_from timestamptz NOT NULL
);
INSERT INTO installation (lists_from) SELECT coalesce((SELECT at FROM entries ORDER BY id DESC LIMIT 1), now());

-- How far each provider's lists have been read. A restore takes this back with the orders.
CREATE TABLE provider_lists (
    provider text NOT NULL,
    list text NOT NULL,
    read_until timestamptz NOT NULL,
    -- The end of the span of time that was last read, and the provider's token for its next page, if any.
    span_end timestamptz,
    page text,
    due_at timestamptz NOT NULL DEFAULT now(),
    -- Only the replica that holds this may enter what it has read.
    claim uuid,
    problem text,
    PRIMARY KEY (provider, list)
);

-- Payments whose present state is to be read.
CREATE TABLE payment_checks (
    provider text NOT NULL,
    payment text COLLATE "C" NOT NULL,
    due_at timestamptz NOT NULL DEFAULT now(),
    -- News clears it, so that a reading that began before the news is discarded.
    claim uuid,
    tries integer NOT NULL DEFAULT 0,
    problem text,
    PRIMARY KEY (provider, payment)
);
CREATE INDEX payment_checks_due ON payment_checks (provider, due_at);

-- A restore lost this order, and its buyer's account too. It is credited once it has a buyer again.
ALTER TABLE orders ADD unclaimed boolean NOT NULL DEFAULT false;
CREATE INDEX orders_unclaimed ON orders (id) WHERE unclaimed;
