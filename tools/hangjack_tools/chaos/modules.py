"""Finding the kinds of table and the audits, so that a new one is one new file."""

from types import ModuleType

from hangjack_events.catalogue import modules_of


def by_name(package: ModuleType) -> dict[str, ModuleType]:
    return {module.__name__.rpartition(".")[2]: module for module in modules_of(package)}
