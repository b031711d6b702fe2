"""`hangjack doctor`: a module for each kind of check."""
