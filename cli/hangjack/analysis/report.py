"""A verdict in words."""

import json
from collections.abc import Collection

from hangjack_client.archive import MatchLog, Verdict
from hangjack_games.content import content_files
from hangjack_games.registry import GAMES
from hangjack_ops.output import printable


def has_shipped_content(log: MatchLog) -> bool | None:
    """None for a game with no content files. It matters because the commitment does not cover them."""
    game = GAMES[log.game]
    if not (files := content_files(game.id)):
        return None
    shipped = json.loads(game.configure(game.options_type(), files).to_json())
    return bool(shipped == log.events[1].data["rules"])


def report(verdict: Verdict, shipped_content: bool | None, *, given: Collection[str]) -> str:
    """`given` names what the player brought from before the deal."""
    if not verdict.ok:
        return printable(f"FAILED at seq {verdict.seq} of {verdict.room}: {verdict.problem}.")
    assert verdict.result is not None
    seats = ", ".join(str(seat) for seat, entropy in enumerate(verdict.entropies) if entropy)
    winners = ", ".join(map(str, verdict.result.winners))
    rows = {
        "Seed": f"matches the commitment {verdict.commitment}",
        "Entropy": f"from seats: {seats}" if seats else "none, so the server alone chose the deals",
        "Shuffles": f"all follow from the seed, as do any other draws ({verdict.streams} in all)",
        "Moves": f"all legal ({verdict.moves})",
        "Result": f"follows: {verdict.result.reason}" + (f", by seats: {winners}" if winners else ""),
    }
    if shipped_content is not None:
        rows["Cards"] = "those of this release" if shipped_content else "NOT those that this release ships"
    lines = [printable(f"Verified {verdict.room} ({GAMES[verdict.game].title})")]
    lines += [f"  {name:<9} {text}" for name, text in rows.items()]
    if "entropy" in given:
        lines.append("The entropy that you gave was used.")
    if "commitment" in given:
        lines.append("The commitment is the one that you gave.")
    else:
        lines.append("The commitment came from the log. Pass the one shown before the deal as --commitment.")
    return "\n".join(lines)
