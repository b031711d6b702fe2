import pytest

from tests.accounts.steps import Api
from tests.support.sockets import connect, http

__all__ = ["connect", "http"]


@pytest.fixture
def api(http, stack):
    return Api(http, stack)
