"""What every service with a schema gives the admin console."""
