"""The `mlbook` command."""

import argparse
import sys
from importlib import import_module

from mlbook_site.errors import BookError

# Each is a module in `commands` with a docstring, `configure(parser)` and `run(arguments)`.
COMMANDS = [
    "serve",
    "build",
    "lab",
    "pdf",
    "derivations",
    "snapshot",
    "translate",
]


def main() -> int:
    parser = argparse.ArgumentParser(prog="mlbook", description="Build, read and run the book.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        command = import_module(f"mlbook_site.commands.{name}")
        subparser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    arguments = parser.parse_args()
    try:
        arguments.run(arguments)
    except (BookError, OSError) as error:
        print(f"mlbook: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
