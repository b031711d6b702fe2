"""The production shape as local processes, put through what an operator does to it."""
