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
    stack_record = folder.stack_record()
    running = stack_record.supervised()
    processes = stack_record.alive()
    if as_json:
        listed = [{"role": one.role, "pid": one.pid, "metrics": one.metrics_url} for one in processes]
        url = stack_record.url if running else None
        print_json({"running": running, "url": url, "processes": listed})
        return
    if running:
        typer.echo(
            f"Running at {stack_record.url}" if stack_record.url else "Running, and not ready for players"
        )
    elif processes:
        typer.echo("The supervisor is gone. The next `hangjack up` replaces these processes:")
    else:
        typer.echo(f"Nothing is running in {folder.path}")
    for process in processes:
        typer.echo(f"  {process.role:<9} {process.pid:<8} {process.metrics_url or ''}".rstrip())


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.SERVER)(status)
