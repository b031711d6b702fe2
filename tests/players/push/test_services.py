"""Which endpoints count as a push service. Nothing here is sent anywhere."""

import pytest
from pydantic import ValidationError

from hangjack_players.push.services import PushServices
from hangjack_players.settings import PlayersSettings

URLS = {"nats_url": "nats://localhost", "database_url": "postgresql://localhost"}
BY_DEFAULT = PushServices(PlayersSettings(**URLS).push_test_origin)


@pytest.mark.parametrize(
    ("endpoint", "name"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", "mozilla"),
        ("https://web.push.apple.com/QGx", "apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bA", "microsoft"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://fcm.googleapis.com.example.test/a", None),
        ("https://fcm.googleapis.com@example.test/a", None),
        ("https://fcm.googleapis.com\\@example.test/a", None),
        ("https://example.test/fcm.googleapis.com/a", None),
        ("https://example.test#.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://fcm.googleapis.com/a\r\nHost: b", None),
        ("https://fcm.googleapis.com/a\n", None),
        ("http://127.0.0.1:9000/a", None),
    ],
)
def test_only_the_browsers_own_services_count(endpoint, name):
    assert BY_DEFAULT.name_of(endpoint) == name


def test_the_setting_for_tests_adds_one_loopback_origin_and_no_more():
    services = PushServices("http://127.0.0.1:900")
    assert [services.name_of(f"http://127.0.0.1:{port}/a") for port in (900, 9000)] == ["test", None]
    with pytest.raises(ValidationError):
        PlayersSettings(**URLS, push_test_origin="https://example.test")
