import typer

from hangjack.options import AsJson, DataDir, Panel
from hangjack_ops.output import print_json


def status(
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """List the running processes of a data folder."""
    from hangjack_ops.launcher.folder import DataFolder

    folder = DataFolder.existing(data_dir)
    roster = folder.roster()
    running = roster.supervised()
    processes = roster.alive()
    if as_json:
        listed = [{"role": one.role, "pid": one.pid, "metrics": one.metrics_url} for one in processes]
        url = roster.url if running else None
        print_json({"running": running, "url": url, "processes": listed})
        return
    if running:
        typer.echo(f"Running at {roster.url}" if roster.url else "Running, and not ready for players")
    elif processes:
        typer.echo("The supervisor is gone. The next `hangjack up` replaces these processes:")
    else:
        typer.echo(f"Nothing is running in {folder.path}")
    for process in processes:
        typer.echo(f"  {process.role:<9} {process.pid:<8} {process.metrics_url or ''}".rstrip())


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.SERVER)(status)
