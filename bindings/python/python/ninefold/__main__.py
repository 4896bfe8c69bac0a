"""The `ninefold` command."""

import signal
import sys

from . import _core


def main() -> int:
    """Runs the command line, and gives its exit status."""
    # Python's own handler would hold Ctrl-C back until the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _core.main(["ninefold", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
