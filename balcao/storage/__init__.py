"""The database: tables, migrations and the outbox."""
