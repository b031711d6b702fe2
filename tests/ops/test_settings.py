"""Settings and folders as people fill them."""

import pytest
from pydantic import ValidationError

from hangjack_ops.doctor.folders import MAX_FILES_NAMED
from hangjack_ops.doctor.settings import check_settings, load_as_up_would, setting_warnings
from hangjack_ops.variables import settings_classes, variable_name
from hangjack_players.settings import PlayersSettings, RetentionSettings
from tests.support.command import hangjack


def problems():
    return [finding.text for finding in check_settings() if finding.verdict == "problem"]


@pytest.mark.parametrize("settings", settings_classes(), ids=lambda settings: settings.__name__)
def test_no_setting_takes_a_number_that_could_mean_two_things(settings, monkeypatch):
    for field in settings.model_fields:
        with monkeypatch.context() as patch:
            patch.setenv(variable_name(field), "1.000")
            with pytest.raises(ValidationError, match="could mean two things; write 1000 or 1 "):
                load_as_up_would(settings)


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("GUEST_DAYS", "1,825", "write 1825 or 1.8250"),
        ("AWAY_SECONDS", "inf", "finite"),
        ("FACEBOOK_APP_SECRET", '"hunter2"', "write it without them"),
        ("ALLOWED_ORIGINS", "cards.test", "as in https://cards.test"),
        ("ALLOWED_ORIGINS", "https://a.test,cards.test:8443", "as in https://cards.test:8443"),
        ("ALLOWED_ORIGINS", "https://a.test https://b.test", "no space or wildcard"),
        ("ALLOWED_ORIGINS", "https://*.cards.test", "no space or wildcard"),
        ("ALLOWED_ORIGINS", "wss://cards.test", "socket's: https://cards.test"),
        ("PUBLIC_URL", "https://cards.test/play", "just https://cards.test:"),
        ("PUBLIC_URL", "https://me:hunter2@cards.test", "just https://cards.test:"),
        ("PUBLIC_URL", "cards.test", "as in https://cards.test"),
        ("PUBLIC_URL", "https://", "such as https://cards.example.com"),
        ("STRIPE_SECRET_KEY", "pk_test_hunter2", "begins with sk_"),
        ("STRIPE_WEBHOOK_SECRET", "we_hunter2", "begins with whsec_"),
    ],
)
def test_a_value_that_cannot_work_is_refused_with_one_that_would(monkeypatch, name, value, advice):
    monkeypatch.setenv(f"HANGJACK_{name}", value)
    (problem,) = problems()
    assert problem.startswith(f"HANGJACK_{name} is wrong")
    assert advice in problem
    assert "hunter2" not in problem


@pytest.mark.parametrize(
    ("typed", "days"), [("1000", 1000), ("1_000", 1000), ("30.0", 30), ("7\r", 7), ("\r", 180)]
)
def test_a_number_with_one_meaning_is_read(monkeypatch, typed, days):
    monkeypatch.setenv("HANGJACK_GUEST_DAYS", typed)
    assert RetentionSettings().guest_days == days


def test_a_secret_loses_the_line_end_that_its_file_gave_it(monkeypatch):
    monkeypatch.setenv("HANGJACK_FACEBOOK_APP_SECRET", "abc\n")
    assert load_as_up_would(PlayersSettings).facebook_app_secret.get_secret_value() == "abc"


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("# Mine")


def test_a_shared_folders_stray_files_are_named_and_no_others(tmp_path, monkeypatch):
    used = (
        "README.md",
        "terms.md",
        "terms.md~",
        ".git/config",
        "a.PNG",
        "ascent/run.TOML",
        "e.toml",
        "words.txt",
    )
    stray = (
        "Ascent/run.toml",
        "ascent/run.toml.txt",
        "b.svg",
        "cards.toml",
        "privacy-policy.md",
        "psychic/a.toml",
    )
    fill(tmp_path, *used, *stray)
    names = {
        "CONTENT_DIR": "",
        "LEGAL_DIR": "",
        "AD_DIR": "",
        "ECONOMY_FILE": "e.toml",
        "CHAT_WORD_LIST": "words.txt",
    }
    for name, file in names.items():
        monkeypatch.setenv(f"HANGJACK_{name}", str(tmp_path / file))
    assert problems() == []
    assert [doubt.split(": ")[0] for doubt in setting_warnings()] == [str(tmp_path / name) for name in stray]

    fill(tmp_path, *(f"z/{number}" for number in range(MAX_FILES_NAMED)))
    assert list(setting_warnings())[MAX_FILES_NAMED:] == [f"{len(stray)} more files there are not read."]


def test_an_empty_file_is_named(tmp_path, monkeypatch):
    (tmp_path / "ascent").mkdir()
    for path in (empty := [tmp_path / "words.txt", tmp_path / "ascent/run.toml"]):
        path.touch()
    monkeypatch.setenv("HANGJACK_CHAT_WORD_LIST", str(empty[0]))
    monkeypatch.setenv("HANGJACK_CONTENT_DIR", str(tmp_path))
    assert list(setting_warnings()) == [f"{path}: is empty, so it has no effect." for path in empty]


def test_serve_names_its_stray_files_and_refuses_a_wrong_address(tmp_path):
    fill(tmp_path, "privacy.md.txt")
    env = {"HANGJACK_LEGAL_DIR": str(tmp_path), "HANGJACK_PUBLIC_URL": "https://cards.test/play"}
    done = hangjack("serve", "gateway", env=env)
    assert done.returncode == 2
    assert "privacy.md.txt: no page shows this" in done.stderr
    assert "HANGJACK_PUBLIC_URL is wrong" in done.stderr


def test_ads_and_packs_that_cannot_reach_a_player_are_named(tmp_path, monkeypatch):
    images = ("a b.png", "A.png", "https://x.cdn.test/a.png", "https://ads.test/a.png")
    ads = "".join(f'[ad.n{n}]\ntitle = "T"\nimage = "{image}"\n' for n, image in enumerate(images))
    (tmp_path / "e.toml").write_text(ads + '[pack.a]\nname = "A"\ncoins = 1\nprice = 20\ncurrency = "TTD"')
    fill(tmp_path, "a b.png", "a.png")
    paypal = dict.fromkeys(("PAYPAL_CLIENT_ID", "PAYPAL_CLIENT_SECRET", "PAYPAL_WEBHOOK_ID"), "x")
    env = {"ECONOMY_FILE": tmp_path / "e.toml", "AD_DIR": tmp_path, "AD_HOSTS": "*.cdn.test", **paypal}
    for name, value in env.items():
        monkeypatch.setenv(f"HANGJACK_{name}", str(value))
    assert [doubt.split(": ")[1] for doubt in setting_warnings()] == ["ad.n1.image", "ad.n3.image", "pack.a"]
