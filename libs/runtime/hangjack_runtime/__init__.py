"""What every service needs: settings, logging, the bus, the database, the outbox and consumers."""
