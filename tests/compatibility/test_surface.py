import json
import re
from copy import deepcopy
from typing import Literal

import pytest
from typer.testing import CliRunner

from hangjack.main import app
from hangjack_ops.schemas import migrate_all
from scripts.references.commands import all_commands
from tests.compatibility.allowed_breaks import ALLOWED_BREAKS, NEVER_DOCUMENTED, STORED
from tests.compatibility.comparison import breaks
from tests.compatibility.printed import PRINTED, UNTYPED
from tests.compatibility.releases import SURFACE, releases
from tests.compatibility.signatures import parts_of
from tests.compatibility.surface import surface, surface_of_source
from tests.compatibility.tables import still_promised
from tests.games.test_recordings import without_new_fields
from tests.support.checkout import ROOT
from tests.support.sockets import database

CARELESS_MIGRATIONS = {
    "ALTER TABLE chat.mutes ADD why text NOT NULL DEFAULT ''": None,
    "ALTER TABLE chat.mutes ADD why text NOT NULL": "chat.mutes.why is now required",
    "ALTER TABLE players.users ALTER avatar SET NOT NULL": "avatar can no longer be null",
    "ALTER TABLE players.users RENAME avatar TO picture": "players.users.avatar is gone",
    "ALTER VIEW analytics.events RENAME seq TO place": "analytics.events.seq is gone",
    "DROP VIEW analytics.events CASCADE; CREATE VIEW analytics.events AS SELECT 'x' AS seq": "now be text",
}


async def test_whatever_worked_with_a_release_still_does(new_database):
    urls = await new_database()
    await migrate_all(urls.database_url)
    async with database(urls) as db:
        now = await surface(db)
        # The check can fail.
        for careless, complaint in CARELESS_MIGRATIONS.items():
            await db.execute(f"BEGIN; {careless}")
            found = "\n".join(breaks(now, await surface(db)))
            await db.execute("ROLLBACK")
            assert complaint in found if complaint else not found, careless
    found = set()
    for release in releases():
        found.update(breaks(still_promised(json.loads((release / SURFACE).read_text("utf-8")), now), now))
    listed = ALLOWED_BREAKS.keys() | NEVER_DOCUMENTED
    assert not found - listed, "See docs/programmers/compatibility.md:\n" + "\n".join(sorted(found - listed))
    assert not listed - found, "These are listed, but have not changed."


def test_an_allowed_break_has_its_upgrade_step_and_touches_no_stored_data():
    sections = re.findall(r"^### Upgrading$(.*?)(?=^#|\Z)", (ROOT / "CHANGELOG.md").read_text(), re.M | re.S)
    steps = " ".join(" ".join(sections).split())
    assert [step for step in ALLOWED_BREAKS.values() if step not in steps] == []
    assert [one for one in (*ALLOWED_BREAKS, *NEVER_DOCUMENTED) if one.startswith(STORED)] == []


def test_an_incompatible_migration_frees_only_its_own_schema():
    old = {"parts": {"table chat.mutes": {}, "table wallet.holds": {}}}
    new = {"parts": {"migration hangjack_chat/900_anew.incompatible.sql as written, 0,": {}}}
    assert list(still_promised(old, new)["parts"]) == ["table wallet.holds"]
    assert still_promised(old, old) == old


def test_every_command_s_json_is_accounted_for():
    with_json = {name for name, command in all_commands() for flag in command.params if "--json" in flag.opts}
    assert with_json == {f"hangjack {name}" for name in (*PRINTED, *UNTYPED)}


def test_the_outputs_without_a_class_keep_their_fields(stack):
    for name, fields in UNTYPED.items():
        done = CliRunner().invoke(app, [*name.split(), "--json", f"--data-dir={stack.data_dir}"])
        printed = json.loads(done.stdout)
        assert without_new_fields(types_in(printed), fields) == fields


def types_in(value):
    if isinstance(value, dict):
        return {key: types_in(part) for key, part in value.items()}
    return (
        types_in(value[-1])
        if value and isinstance(value, list) and isinstance(value[-1], dict)
        else type(value)
    )


def changed(whole, part, path, value):
    """With one thing set, or with None removed. A `$ref` on the way is followed."""
    copy = deepcopy(whole)
    holder, (*steps, last) = copy["parts"], [part, *path.split()]
    for step in steps:
        holder = holder[step]
        holder = copy["definitions"][holder["$ref"]] if "$ref" in holder else holder
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    return copy


TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
FEW = {"type": "int", "minimum": 1, "maximum": 8}
MAYBE_NUMBER = {"anyOf": [NUMBER, {"type": "null"}]}


@pytest.mark.parametrize(
    ("part", "path", "value", "complaint"),
    [
        ("request room.hint", "", None, "is gone"),
        ("request room.join", "accepts properties seat", None, ".seat is gone"),
        ("request room.join", "accepts required", ["seat"], ".seat is now required"),
        ("request room.join", "accepts properties extra", TEXT, None),
        ("request room.join", "accepts required", [], None),
        ("request room.add_bot", "accepts properties level enum", ["normal"], "no longer be 'hard'"),
        ("request room.add_bot", "accepts properties level default", "hard", "another default"),
        ("request user.rename", "accepts properties name maxLength", 31, "lower maxLength"),
        ("request user.rename", "accepts properties name maxLength", 33, None),
        ("request user.lookup", "accepts properties users items pattern", "^a$", "[] has another pattern"),
        ("request move", "gives properties seq", MAYBE_NUMBER, "may now be null"),
        ("request move", "gives properties extra", TEXT, None),
        ("frame update", "gives required", [], ".view may now be absent"),
        ("frame update", "gives properties seat", NUMBER, None),
        ("route POST /api/v1/auth/guest", "gives properties token", None, ".token is gone"),
        ("route POST /api/v1/auth/guest without a session", "", None, "is gone"),
        ("game all_fours move", "accepts anyOf", [], "no longer be beg"),
        ("game psychic view", "gives properties round", TEXT, "may now be string"),
        ("event published match.room_voided v1", "accepts required", ["room", "why"], "now required"),
        ("request user.profile", "gives properties joined format", "date-time", "another format"),
        ("error banned as status 403", "", None, "is gone"),
        ("ending of a ticket declined", "", None, "is gone"),
        ("command hangjack verify", "accepts properties --json default", True, "another default"),
        ("error stale_step", "", None, "is gone"),
        ("command hangjack up", "accepts properties --port", None, "--port is gone"),
        ("command hangjack up", "accepts properties --match-workers", FEW, "lower maximum"),
        ("command hangjack up", "accepts properties --extra", TEXT, None),
        ("command hangjack export", "accepts properties --out", {"type": "str"}, None),
        ("command hangjack export", "accepts properties --out", {"type": "int"}, "no longer be Path"),
        ("setting HANGJACK_CHAT_DAYS of chat", "accepts minimum", 2, "higher minimum"),
        ("settings", "accepts required", ["HANGJACK_NEW"], "HANGJACK_NEW is now required"),
        ("output of hangjack events lag --json", "gives properties behind", None, ".behind is gone"),
        ("python Refusal.code", "", None, "is gone"),
        ("python Client.play", "", None, "is gone"),
    ],
)
def test_removals_and_narrowing_fail_and_additions_pass(part, path, value, complaint):
    now = surface_of_source()
    found = "\n".join(breaks(now, changed(now, part, path, value)))
    assert complaint in found if complaint else not found


def test_a_signature_may_only_grow():
    async def before(room: str, level: Literal["easy", "hard"] = "easy") -> int: ...
    async def wider(room: str | int, level: str = "easy", *, seat: int = 0) -> int: ...
    async def narrower(room: str, level: Literal["easy"] = "easy") -> int: ...
    async def reordered(level: Literal["easy", "hard"], room: str) -> int: ...
    async def renamed(table: str, level: Literal["easy", "hard"] = "easy") -> int: ...
    def blocking(room: str, level: Literal["easy", "hard"] = "easy") -> int: ...

    def as_surface(function):
        return {"parts": dict(parts_of("f", function)), "definitions": {}}

    changes = (wider, narrower, reordered, renamed, blocking)
    assert [bool(breaks(as_surface(before), as_surface(new))) for new in changes] == [False, *[True] * 4]
