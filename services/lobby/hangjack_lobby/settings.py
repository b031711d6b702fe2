from pydantic import Field

from hangjack_runtime.settings import StoreSettings


class LobbySettings(StoreSettings):
    room_expiry_seconds: float = Field(
        default=1800, gt=0, description="How long a room that has not started lasts with no change."
    )
