"""Reading the TOML and text files that an operator edits."""
