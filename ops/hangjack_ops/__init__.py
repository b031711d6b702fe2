"""What runs and tends a server: the launcher, migrations, backups and the doctor."""
