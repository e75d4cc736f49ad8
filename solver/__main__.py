"""The `lettrier` command."""

import gc
import sys


def main() -> None:
    gc.disable()  # importing makes no garbage; the collector is back on before a command runs
    try:
        from solver.terminal.root import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    gc.freeze()  # or Python would walk all of numba on its way out
    sys.exit(status)


if __name__ == "__main__":
    main()
