"""The only addresses that a notification is sent to. A client names its endpoint, so it could name any."""

import re

_HOSTS = {
    "google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "mozilla": r"updates\.push\.services\.mozilla\.com",
    "apple": r"(?:[a-z0-9-]{1,63}\.)?push\.apple\.com",
    "microsoft": r"[a-z0-9-]{1,63}\.notify\.windows\.com",
}
_PATH = r"/[A-Za-z0-9._~%:/?&=+-]+"


class PushServices:
    def __init__(self, test_origin: str | None) -> None:
        self._origins = {name: f"https://(?:{hosts})" for name, hosts in _HOSTS.items()}
        if test_origin:
            self._origins["test"] = re.escape(test_origin)

    def name_of(self, endpoint: str) -> str | None:
        """The whole text is matched, so no URL parser can find another host, a port or a user in it."""
        matching = (name for name, origin in self._origins.items() if re.fullmatch(origin + _PATH, endpoint))
        return next(matching, None)
