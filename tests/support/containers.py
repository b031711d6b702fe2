"""Postgres and NATS in containers, where a Docker engine answers."""

import os
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from hangjack_ops.launcher.folder import ServerUrls

POSTGRES_IMAGE = "postgres:17-alpine"
NATS_IMAGE = "nats:2.11-alpine"


@cache
def use_containers():
    if os.environ.get("HANGJACK_TEST_SERVERS") == "local":
        return False
    if not os.environ.get("DOCKER_HOST") and not Path("/var/run/docker.sock").exists():
        return False
    import docker

    try:
        with closing(docker.from_env(timeout=3)) as client:
            return client.ping()
    except (docker.errors.DockerException, OSError):
        return False


@contextmanager
def container_servers():
    from testcontainers.nats import NatsContainer
    from testcontainers.postgres import PostgresContainer

    with (
        PostgresContainer(POSTGRES_IMAGE, driver=None).with_command("-c max_connections=200") as postgres,
        NatsContainer(NATS_IMAGE).with_command("--jetstream") as nats,
    ):
        yield ServerUrls(postgres.get_connection_url(), nats.nats_uri())
