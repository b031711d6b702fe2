"""Items that coins buy, and showing them at the table."""
