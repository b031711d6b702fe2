from pydantic import Field

from hangjack_runtime.settings import ContentSettings, StoreSettings


class MatchSettings(StoreSettings, ContentSettings):
    max_live_rooms: int = Field(default=20_000, ge=1, description="A worker with this many opens no more.")
    away_seconds: float = Field(
        default=60, gt=0, description="How long someone who is away may keep others waiting for a move."
    )
    forfeit_seconds: float = Field(
        default=120,
        gt=0,
        description="How long a side that the computer has taken over may keep an opponent waiting.",
    )
    deserted_seconds: float = Field(
        default=600, gt=0, description="How long a match between people waits with nobody there."
    )
    lone_wait_seconds: float = Field(
        default=7 * 24 * 3600, gt=0, description="How long a match waits for someone alone with computers."
    )
    idle_seconds: float = Field(
        default=7200,
        gt=0,
        description="How long a match between people lasts with someone there, and no move.",
    )
    search_processes: int = Field(default=1, ge=0, le=64, description="For hard bots, on each worker.")
