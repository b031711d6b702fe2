"""`hangjack simulate`: measure bots against the pure rules."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from hangjack.options import AsJson, Panel, find_game, named_values
from hangjack_ops.output import print_json, progress_bar

MAX_MATCHES = 1_000_000
MAX_WORKERS = 64


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.TRIALS)(simulate)


def simulate(
    game: Annotated[str, typer.Argument(help="A game's id.")],
    bot: Annotated[
        list[str] | None,
        typer.Option(help="One of the game's bots, or random. Repeatable.", show_default="normal"),
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(
            help="Its opponent (random by default), or a co-operative team to compare with. Repeatable."
        ),
    ] = None,
    seats: Annotated[
        list[int] | None, typer.Option(help="How many play. Repeatable.", show_default="every count")
    ] = None,
    matches: Annotated[int, typer.Option(min=1, max=MAX_MATCHES, help="For each row of the report.")] = 400,
    seed: Annotated[int, typer.Option(min=0, help="The seed of the first deal; the next has one more.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="One of the game's options. Repeatable.")
    ] = None,
    content_dir: Annotated[
        Path | None,
        typer.Option(envvar="HANGJACK_CONTENT_DIR", help="Extra game content, in a folder per game."),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=MAX_WORKERS, help="Processes to play in.")] = 1,
    counters: Annotated[bool, typer.Option("--counters", help="Also show the game's mean counters.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play bots against a game's rules, with no server, and report how they score."""
    from rich.console import Console

    from hangjack_tools.simulation import plan, results, tables

    chosen = find_game(game)
    options = named_values(option or [])
    rules = plan.configure(chosen, options, content_dir)
    lineups = plan.lineups(chosen, options, rules, bot or ["normal"], against or [], seats or [])
    total = sum(results.deals_for(lineup, matches) * len(lineup.sides) for lineup in lineups)
    with progress_bar() as progress:
        task = progress.add_task(chosen.title, total=total)
        found = results.measure(
            lineups, matches=matches, seed=seed, workers=workers, played=lambda n: progress.advance(task, n)
        )

    if as_json:
        print_json({"game": chosen.id, "seed": seed, **asdict(found)})
    else:
        for table in tables.tables(f"{chosen.title}, seed {seed}", found, counters=counters):
            Console().print(table)
