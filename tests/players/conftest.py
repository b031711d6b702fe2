import pytest

from tests.players.steps import Api


@pytest.fixture
def api(http, stack):
    return Api(http, stack)
