"""The `swipe` command. A subcommand's module is imported only when it is called."""

import errno
import io
import os
import sys
from pkgutil import resolve_name

import click

from swipe_tui.errors import InputError
from swipe_tui.text import printable

_WINDOWS = sys.platform == "win32"
COMMANDS = {
    "play": "play:command",
    "resume": "play:resume_command",
    "practice": "practice:command",
    "study": "study:command",
    "review": "review:command",
    "stats": "stats:command",
    "wipe": "wipe:command",
    "referee": "referee:command",
    "judge": "judge:command",
    "define": "define:command",
    "solve": "solve:command",
    "explore": "explore:command",
    "games": "saved:games",
    "export": "saved:export",
    "import": "saved:import_",
    "backup": "backup:backup_command",
    "restore": "backup:restore_command",
    "repair": "backup:repair_command",
    "where": "saved:where",
}
"""Each subcommand's module and function, in the order that the help lists them."""


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = resolve_name(f"{__name__}.{COMMANDS[cmd_name]}")
        return command


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="swipe-tui", message="swipe %(version)s")
@click.pass_context
def swipe(context: click.Context) -> None:
    """SWIPE, the word game. With no command, opens the home screen."""
    if context.invoked_subcommand is None:
        from swipe_tui.cli.screen import show

        show()


def main() -> None:
    """Run the command. A wrong call or an unusable file exits 2 with one line."""
    try:
        if sys.stdout is None:
            raise InputError("standard output is closed")
        if _WINDOWS:
            _write_pipes_in_utf8()
        with swipe.make_context("swipe", sys.argv[1:]) as context:
            swipe.invoke(context)
        code = 0
    except click.exceptions.Exit as done:
        code = done.exit_code
    except (click.ClickException, InputError) as error:
        cause = error.format_message() if isinstance(error, click.ClickException) else str(error)
        print(f"swipe: {printable(' '.join(cause.split()))}", file=sys.stderr)
        code = 2
    except KeyboardInterrupt:
        code = 130
    except OSError as error:
        # Python flushes standard output as it exits. Point it nowhere, or that fails too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 0 if _is_closed_pipe(error) else 2
        if code:
            print(f"swipe: {printable(str(error))}", file=sys.stderr)
    sys.exit(code)


def _write_pipes_in_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not os.environ.get("PYTHONIOENCODING"):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _is_closed_pipe(error: OSError) -> bool:
    """As in `swipe games | head`. Windows reports it as an invalid argument."""
    on_windows = _WINDOWS and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)
