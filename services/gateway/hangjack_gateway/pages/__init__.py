"""Files for the browser: the client, ads and the legal pages."""
