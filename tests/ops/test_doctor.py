import json
from contextlib import ExitStack

from hangjack_ops.doctor.bus import check_nats
from hangjack_ops.doctor.postgres import check_postgres
from hangjack_ops.doctor.settings import check_settings
from hangjack_ops.launcher.network import reserve_port
from hangjack_ops.schemas import migrate_all
from tests.support.command import hangjack
from tests.support.sockets import query


def said(findings, verdict):
    return "\n".join(finding.text for finding in findings if finding.verdict == verdict)


def test_it_names_every_wrong_setting_and_likely_typo_but_no_value(tmp_path):
    env = {
        "HANGJACK_CHAT_DAYS": "0",
        "HANGJACK_GUEST_DAYS": "soon",
        "HANGJACK_DATABASE_URL": "postgresql://me:hunter2/x@127.0.0.1/db",
        "HANGJACK_ECONOMY_FILE": str(tmp_path / "missing.toml"),
        "HANGJACK_SESION_DAYS": "3",
    }
    done = hangjack("doctor", "--json", "--data-dir", tmp_path / "data", env=env)
    assert done.returncode == 1, done.stderr
    findings = json.loads(done.stdout)["findings"]
    wrong = [one["text"].split()[0] for one in findings if one["verdict"] == "problem"]
    assert sorted(wrong) == sorted(env.keys() - {"HANGJACK_SESION_DAYS"})
    assert "Did you mean HANGJACK_SESSION_DAYS?" in done.stdout
    assert "hunter2" not in done.stdout + done.stderr
    assert not (tmp_path / "data").exists()


def test_it_names_a_setting_that_needs_another(monkeypatch):
    monkeypatch.setenv("HANGJACK_FACEBOOK_APP_ID", "1")
    assert "HANGJACK_FACEBOOK_APP_SECRET" in said(check_settings(), "problem")


def test_it_passes_a_server_that_takes_payments(monkeypatch):
    for name in ("CLIENT_ID", "CLIENT_SECRET", "WEBHOOK_ID"):
        monkeypatch.setenv(f"HANGJACK_PAYPAL_{name}", "x")
    monkeypatch.setenv("HANGJACK_STRIPE_SECRET_KEY", "sk_test_x")
    monkeypatch.setenv("HANGJACK_STRIPE_WEBHOOK_SECRET", "whsec_x")
    assert [finding.verdict for finding in check_settings()] == ["ok"]


async def test_it_finds_missing_migrations_and_commits_that_are_not_synced(new_database):
    urls = await new_database()
    url = urls.database_url
    assert "hangjack migrate" in said(await check_postgres(url, services_migrate=False), "problem")
    assert "next start" in said(await check_postgres(url, services_migrate=True), "ok")
    await migrate_all(url)
    assert not said(await check_postgres(url, services_migrate=False), "problem")

    [(name,)] = await query(urls, "SELECT current_database()")
    await query(urls, f"ALTER DATABASE {name} SET synchronous_commit = off")
    await query(urls, "INSERT INTO chat.migrations VALUES ('hangjack_chat/900_later.incompatible.sql')")
    problems = said(await check_postgres(url, services_migrate=True), "problem")
    assert "can lose moves" in problems
    assert "incompatible" in problems


async def test_it_finds_servers_that_are_down_or_unfit(servers):
    with ExitStack() as reservation:
        closed = f"127.0.0.1:{reserve_port(reservation)}"
        findings = await check_nats(f"{servers.nats_url},nats://me:hunter2@{closed}", 1)
        findings += await check_postgres(f"postgresql://me:hunter2@{closed}/db", services_migrate=True)
    assert [one.topic for one in findings if one.verdict == "problem"] == ["nats 2", "postgres"]
    assert "hunter2" not in repr(findings)
    assert "not a cluster" in said(await check_nats(servers.nats_url, 3), "problem")
