"""A service's own Postgres schema: connections, transactions, migrations, streams and pruning."""
