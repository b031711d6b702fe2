from pydantic import Field

from hangjack_runtime.settings import StoreSettings, WordListSettings


class ChatSettings(StoreSettings, WordListSettings):
    chat_days: int = Field(
        default=30, ge=1, le=36_500, description="How long messages and their reports are kept."
    )
