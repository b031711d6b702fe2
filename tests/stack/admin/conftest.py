import pytest

from tests.players.conftest import api
from tests.stack.admin.steps import set_admin

__all__ = ["api"]


@pytest.fixture
async def admin(api, stack, connect):
    account = await api.register()
    await set_admin(stack, account.user)
    return await connect(stack, like=account)
