"""Pure rules and bots. Each subpackage is one game and exports it as `GAME`."""
