"""Results as tables for a terminal."""

from collections.abc import Iterator

from rich import box
from rich.table import Column, Table
from rich.text import Text

from hangjack_tools.simulation.estimates import Estimate
from hangjack_tools.simulation.results import Results, Series


def tables(title: str, results: Results, *, counters: bool) -> Iterator[Table]:
    yield _scores(title, results.series)
    if results.leads:
        table = _table("Lead on the same deals", ["Seats", "Bot", "Over"], ["Points", "95% interval"])
        for lead in results.leads:
            gap = lead.difference
            bounds = f"{100 * gap.low:+.1f} to {100 * gap.high:+.1f}"
            table.add_row(str(lead.seats), lead.bot, lead.against, f"{100 * gap.mean:+.1f}", bounds)
        yield table
    if counters:
        yield from map(_counters, results.series)


def _table(title: str, words: list[str], numbers: list[str]) -> Table:
    columns = [Column(name, overflow="fold") for name in words]
    columns += [Column(name, justify="right", overflow="fold") for name in numbers]
    return Table(*columns, title=Text(title), title_justify="left", box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0))


def _interval(score: Estimate) -> str:
    return f"{100 * score.low:.1f}-{score.high:.1%}"


def _scores(title: str, all_series: list[Series]) -> Table:
    rivals = any(series.against for series in all_series)
    words = ["Seats", "Bot", "Against"] if rivals else ["Seats", "Bot"]
    record = ["W-D-L", "Score"] if rivals else ["Won", "Win rate"]
    table = _table(title, words, [*record, "95% interval", "Mean ms", "Worst ms"])
    for series in all_series:
        bot = series.bot
        if rivals:
            cells = [
                series.against.name if series.against else "",
                f"{series.won}-{series.drawn}-{series.lost}",
            ]
        else:
            cells = [f"{series.won}/{series.matches}"]
        score = [f"{series.score.mean:.1%}", _interval(series.score)]
        thinking = [f"{bot.mean_move_ms:.2f}", f"{bot.worst_move_ms:.1f}"]
        table.add_row(str(series.seats), bot.name, *cells, *score, *thinking)
    return table


def _counters(series: Series) -> Table:
    players = [series.bot, series.against] if series.against else [series.bot]
    table = _table(f"{series.seats} seats", ["Mean for a seat"], [player.name for player in players])
    for name in sorted({name for player in players for name in player.counters}):
        table.add_row(Text(name), *(f"{player.counters.get(name, 0):.2f}" for player in players))
    return table
