"""The kinds of table, a module each. A module has:

- `async def play(table: Table) -> None`, which plays one sitting to its end. An exception fails the run.
- `WEIGHT`, its share of the tables.
- Optionally `SETTINGS`, the `HANGJACK_*` variables that it needs of the stack.
"""
