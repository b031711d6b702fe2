from pydantic import Field, HttpUrl, SecretStr

from hangjack_runtime.settings import StoreSettings


class PlayersSettings(StoreSettings):
    public_url: HttpUrl | None = Field(
        default=None, description="The site's address. Unset: the one that each request came to."
    )
    facebook_app_id: str | None = None
    facebook_app_secret: SecretStr | None = None
    facebook_version: str = Field(default="v27.0", pattern=r"^v\d+\.\d+$")
    facebook_dialog_base: HttpUrl = HttpUrl("https://www.facebook.com")
    facebook_api_base: HttpUrl = HttpUrl("https://graph.facebook.com")
