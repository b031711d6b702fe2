from tests.ops.conftest import new_database  # noqa: F401
