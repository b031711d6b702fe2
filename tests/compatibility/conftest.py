from tests.cli.conftest import new_database  # noqa: F401
