"""Looking after the database: creating, upgrading, backing up and restoring it, on either engine."""
