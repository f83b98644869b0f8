import click

from swipe_tui.cli.lines import json_option, say, say_json
from swipe_tui.storage import places


@click.command("where")
@json_option
def command(as_json: bool) -> None:
    """Say where the settings, games and caches are kept."""
    paths = {
        "settings": str(places.settings_file()),
        "household": str(places.household_file()),
        "store": str(places.store_file()),
        "cache": str(places.cache_dir()),
    }
    if as_json:
        say_json(paths)
    else:
        say("\n".join(f"{name:10} {path}" for name, path in paths.items()))
