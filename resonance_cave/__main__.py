"""The `resonance-cave` command."""

import sys


def main() -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()

    from resonance_cave import cli

    sys.exit(cli.main())


if __name__ == "__main__":
    main()
