"""`hangjack wallet`: auditing the ledger, and working with the economy file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hangjack.errors import CommandError
from hangjack.options import AsJson, DataDir, Panel
from hangjack.output import print_json

if TYPE_CHECKING:
    from hangjack.database import Database

AUDIT_LIMIT_S = 3600

wallet = typer.Typer(no_args_is_help=True, help="Look after coins and the economy file.")


def register(app: typer.Typer) -> None:
    app.add_typer(wallet, name="wallet", rich_help_panel=Panel.PLAYERS)


@wallet.command()
def audit(
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Check that the ledger sums to zero, balances equal their entries and no stake is stranded.

    Exits 1 if anything is wrong.
    """
    from hangjack.coin_audit import coin_problems, coin_totals
    from hangjack.database import ask_database

    async def examine(db: "Database") -> tuple[dict[str, int], list[str]]:
        return await coin_totals(db), [problem async for problem in coin_problems(db)]

    totals, problems = ask_database(data_dir, examine, AUDIT_LIMIT_S)
    if as_json:
        print_json({"ok": not problems, **totals, "problems": problems})
    else:
        summary = "{transfers:,} transfers. Players have {players:,}, holds {held:,} and the house {house:,}."
        typer.echo(summary.format(**totals))
        typer.echo("\n".join(problems) or "Coins add up, and no stake is stranded.")
    raise typer.Exit(1 if problems else 0)


@wallet.command()
def defaults() -> None:
    """Print the built-in economy file, to save and edit."""
    from hangjack_wallet.economy_file import default_text

    typer.echo(default_text().encode(), nl=False)


@wallet.command()
def check(
    file: Annotated[Path | None, typer.Argument(help="Default: HANGJACK_ECONOMY_FILE.")] = None,
) -> None:
    """Name the entry and field of every mistake in an economy file. Exits 1 if there is one."""
    from hangjack_events.edited_files import FileError
    from hangjack_wallet.economy_file import load_economy
    from hangjack_wallet.settings import EconomySettings

    file = file or EconomySettings().economy_file
    try:
        economy = load_economy(file)
    except FileError as error:
        raise CommandError("\n".join(error.problems)) from None
    typer.echo(
        f"{file or 'The built-in economy'}: ok ({len(economy.lounge)} lounges,"
        f" {len(economy.tournament)} tournaments, {len(economy.item)} items,"
        f" {len(economy.pack)} packs, {len(economy.ad)} ads)"
    )
