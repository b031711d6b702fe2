"""`hangjack content check`: read every game's content as a new match would."""

from pathlib import Path
from typing import Annotated

import typer

from hangjack.options import Panel
from hangjack_ops.output import print_warnings

content = typer.Typer(no_args_is_help=True, help="Work with the games' data files.")


def register(app: typer.Typer) -> None:
    app.add_typer(content, name="content", rich_help_panel=Panel.PLAYERS)


@content.command()
def check(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Holds a folder per game, named by its id. Default: HANGJACK_CONTENT_DIR."),
    ] = None,
) -> None:
    """Name the file, entry and field of every mistake in the content. Exits 1 if there is one."""
    from hangjack_games.content import content_files
    from hangjack_games.game import ContentError
    from hangjack_games.registry import GAMES
    from hangjack_ops.doctor.folders import describe_strays, stray_files
    from hangjack_runtime.settings import ContentSettings

    folder = folder or ContentSettings().content_dir
    problems: list[str] = []
    for game in GAMES.values():
        try:
            shipped, files = content_files(game.id), content_files(game.id, folder)
            game.configure(game.options_type(), files)
        except ContentError as error:
            problems += error.problems
        else:
            if shipped:
                typer.echo(
                    f"{game.title}: ok ({len(shipped)} built-in files, {len(files) - len(shipped)} added)"
                )
    strays = stray_files("match", folder)
    misplaced = {path: rule for path, rule in strays.items() if ".toml" in path.name.lower()}
    problems += describe_strays(misplaced)
    print_warnings(describe_strays({path: rule for path, rule in strays.items() if path not in misplaced}))
    for problem in dict.fromkeys(problems):
        typer.echo(problem, err=True)
    raise typer.Exit(1 if problems else 0)
