from pydantic import Field

from hangjack_runtime.settings import Settings


class GatewaySettings(Settings):
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=1, le=65535)
    listen_fd: int | None = Field(default=None, description="An inherited socket, in place of host and port.")
    allowed_origins: str = Field(
        default="", description="Origins besides the server's own whose cookies count, with commas between."
    )
    max_connections: int = Field(default=50_000, ge=1, description="The most sockets on one gateway.")
    heartbeat_seconds: float = Field(default=5, gt=0, le=5, description="How often a socket is pinged.")
