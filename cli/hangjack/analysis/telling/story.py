"""Telling a match from start to end, face up or from one seat."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from hangjack.analysis.telling.all_fours import AllFours
from hangjack.analysis.telling.ascent import Ascent
from hangjack.analysis.telling.cast import Cast, listed
from hangjack.analysis.telling.castle_duel import CastleDuel
from hangjack.analysis.telling.psychic import Psychic
from hangjack.analysis.telling.voice import Voice
from hangjack_engine.face_up import face_up
from hangjack_engine.match_state import MatchState, parse_rules
from hangjack_engine.playback import Moment, commits, fold
from hangjack_events.match_log import LogEntry, MatchLog
from hangjack_events.room_log import HOST_EVENTS
from hangjack_events.table import Result
from hangjack_ops.output import printable

VOICES: dict[str, type[Voice]] = {
    "all_fours": AllFours,
    "ascent": Ascent,
    "castle_duel": CastleDuel,
    "psychic": Psychic,
}
HOLD_WORDS = {"left": "leaves", "timeouts": "keeps timing out", "absent": "has stayed away too long"}
STARTED_SEQ = 2
INDENT = " " * 9


class Story:
    def __init__(self, log: MatchLog, names: Mapping[str, str]) -> None:
        self._log = log
        self._start = start = fold(log, STARTED_SEQ)
        self._cast = Cast(start.started.seats, start.started.sides, names)
        rules = None if start.state is None else parse_rules(start.game, log.events[1].data["rules"])
        self._voice = VOICES.get(start.started.game, Voice)(self._cast, rules)

    def face_up(self, until: int) -> Iterator[str]:
        yield from self._heading("all cards face up")
        for moment in commits(self._log):
            for entry, event in _with_events(moment):
                if entry.seq <= until:
                    yield from self._lines(entry, event, is_told=True)
        match = fold(self._log, until)
        if match.state is not None:
            yield from self._table(match, match.game.view(match.state, None), self._hidden(match))

    def as_seen(self, seat: int | None, until: int) -> Iterator[str]:
        """Made only of what that seat's updates held, and the host's entries, which every seat is shown."""
        yield from self._heading(f"as {'a spectator' if seat is None else self._cast[seat]} saw it")
        match, view = None, None
        seen: dict[str, list[str]] = {}
        for moment in commits(self._log, until):
            match, view = moment.match, moment.update(seat).view
            for entry, event in _with_events(moment):
                notice = event and match.game.redact(event, seat)
                yield from self._lines(entry, notice, is_told=event is None or notice is not None)
            before, seen = seen, self._voice.in_view(view) if view else {}
            for label, items in seen.items():
                if Counter(items) - Counter(before.get(label, ())):
                    yield printable(f"{INDENT}{label}: {listed(items)}")
        if match and view:
            yield from self._table(
                match, view, [f"{k}: {listed(items)}" for k, items in seen.items() if items]
            )

    def _heading(self, how: str) -> Iterator[str]:
        started, log = self._start.started, self._log
        title = started.game if self._start.state is None else self._start.game.title
        yield printable(
            f"{title}, {started.kind} room {log.room}, {log.events[1].at:%Y-%m-%d %H:%M %Z}, {how}"
        )
        for seat, occupant in enumerate(started.seats):
            yield printable(f"  seat {seat}: {self._cast[seat]} ({occupant.user or occupant.bot})")
        yield ""

    def _lines(self, entry: LogEntry, event: Any, *, is_told: bool) -> Iterator[str]:
        if not is_told:
            return
        text = self._voice.event(event.model_dump(mode="json")) if event else self._host_entry(entry)
        first, *details = text.split("\n")
        late = " (out of time)" if entry.cause and entry.cause.by == "clock" else ""
        yield printable(f"{entry.seq:>5}  {first}{late}")
        yield from (printable(INDENT + detail) for detail in details)

    def _host_entry(self, entry: LogEntry) -> str:
        cast = self._cast
        match entry.type, entry.data:
            case "match.started", _:
                return "The match starts"
            case "seat.presence_changed", {"seat": seat, "away": away}:
                return f"{cast[seat]} is {'away' if away else 'back'}"
            case "seat.held", {"seat": seat, "reason": reason}:
                return f"{cast[seat]} {HOLD_WORDS[reason]}, so a bot plays on"
            case "seat.bot_weakened", {"seat": seat}:
                return f"{cast[seat]} has no time to search, and plays as normal"
            case "seat.returned", {"seat": seat}:
                return f"{cast[seat]} takes the seat back"
            case "seat.resignation_voted", {"seat": seat, "agree": agree}:
                return f"{cast[seat]} {'offers' if agree else 'refuses'} to resign"
            case "match.ended", {"result": result}:
                return f"The match is {cast.outcome(Result.model_validate(result))}"
        return entry.type

    def _hidden(self, match: MatchState) -> list[str]:
        hidden, cast, voice = face_up(match), self._cast, self._voice
        lines = [f"{cast[seat]} holds: {voice.cards(hand)}" for seat, hand in enumerate(hidden.hands) if hand]
        lines += [f"{cast[seat]} has bid: {bid}" for seat, bid in enumerate(hidden.face_down) if bid]
        lines += [
            f"{cast[seat]} will draw: {voice.cards(up)}" for seat, up in enumerate(hidden.draw_piles) if up
        ]
        return lines + ([f"Face down, from the top: {voice.cards(hidden.pile)}"] if hidden.pile else [])

    def _table(self, match: MatchState, view: Any, private: list[str]) -> Iterator[str]:
        yield ""
        yield f"The table at seq {match.seq} of {len(self._log.events)}"
        yield from (printable(f"  {line}") for line in self._voice.table(view) + private)


def _with_events(moment: Moment) -> Iterator[tuple[LogEntry, Any]]:
    events = iter(moment.events)
    return ((entry, None if entry.type in HOST_EVENTS.classes else next(events)) for entry in moment.entries)
