"""`--show-completion` and `--install-completion`. Click writes the script; this module puts it in place."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from mapksy.cli.output import printable, reporting

F = TypeVar("F", bound=Callable[..., Any])

_SCRIPT_PATHS = {
    "bash": ".bash_completions/mapksy.sh",
    "zsh": ".zfunc/_mapksy",
    "fish": ".config/fish/completions/mapksy.fish",
}
"""Where each shell's script goes, below the home folder."""
_STARTUP_LINES = {
    "bash": (".bashrc", "source ~/.bash_completions/mapksy.sh"),
    "zsh": (".zshrc", "fpath+=~/.zfunc; autoload -Uz compinit; compinit"),
}
"""The startup file, and the line in it that loads the script. Fish finds the script by itself."""


def completion_options(command: F) -> F:
    """Adds both options to the main command."""
    for name, action, text in (
        ("--show-completion", _show, "Print the script for tab completion in your shell."),
        ("--install-completion", _install, "Set up tab completion in your shell."),
    ):
        command = click.option(name, is_flag=True, expose_value=False, callback=action, help=text)(command)
    return command


def _show(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given and not context.resilient_parsing:
        print(_shell_and_script(context)[1])
        context.exit()


def _install(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if not is_given or context.resilient_parsing:
        return
    shell, script = _shell_and_script(context)
    if shell not in _SCRIPT_PATHS:
        raise click.ClickException(
            "add this line to your $PROFILE: mapksy --show-completion | Out-String | Invoke-Expression"
        )
    path = Path.home() / _SCRIPT_PATHS[shell]
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(script, "utf-8")
        if shell in _STARTUP_LINES:
            name, line = _STARTUP_LINES[shell]
            with open(Path.home() / name, "a+b") as startup:
                startup.seek(0)
                if line.encode() not in startup.read():
                    startup.write(f"\n{line}\n".encode())
    print(f"Installed {shell} completion in {printable(path)}. Open a new terminal to use it.")
    context.exit()


def _shell_and_script(context: click.Context) -> tuple[str, str]:
    """The name of the shell that started mapksy, and Click's script for that shell."""
    # Every command loads this module, and only these two options need the imports.
    import shellingham
    from click.shell_completion import get_completion_class

    try:
        shell = shellingham.detect_shell()[0].replace("pwsh", "powershell")
    except shellingham.ShellDetectionFailure:
        shell = ""
    completion = get_completion_class(shell)
    if completion is None:
        raise click.ClickException("run this command in bash, zsh, fish or PowerShell")
    return shell, completion(context.command, {}, "mapksy", "_MAPKSY_COMPLETE").source()
