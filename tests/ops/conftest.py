import uuid
from urllib.parse import urlsplit

import pytest

from tests.support.sockets import query


@pytest.fixture
async def new_database(servers):
    """`await new_database()` is an empty one, with the `.database_url` and `.nats_url` of a stack."""

    names = []

    async def create():
        names.append(name := f"operations_{uuid.uuid4().hex}")
        await query(servers, f"CREATE DATABASE {name}")
        url = urlsplit(servers.database_url)._replace(path=f"/{name}").geturl()
        return type(servers)(url, servers.nats_url)

    yield create
    # Or Postgres would sync all their files when it stops.
    for name in names:
        await query(servers, f"DROP DATABASE {name} WITH (FORCE)")
