import typer

from hangjack.options import DataDir, Panel


def migrate(data_dir: DataDir = None) -> None:
    """Apply every service's migrations to HANGJACK_DATABASE_URL, or else to the data folder.

    It is safe to repeat, and to run while the previous release serves players.
    """
    import asyncio

    from hangjack_ops.launcher.servers import database_of
    from hangjack_ops.schemas import migrate_all, silence_service_logs

    silence_service_logs()
    with database_of(data_dir) as url:
        applied = asyncio.run(migrate_all(url))
    for schema, scripts in applied.items():
        typer.echo(f"{schema}: {'applied ' + ', '.join(scripts) if scripts else 'up to date'}")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.SERVER)(migrate)
