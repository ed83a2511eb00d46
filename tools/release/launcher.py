"""Where the standalone game starts."""

import sys
from importlib import import_module

if sys.argv[1:]:
    # A worker process is this program again, with arguments. PyInstaller's hook for that would
    # delay the first frame, so the spec leaves it to be run here.
    import_module("pyi_rth_multiprocessing")

    from resonance_cave.__main__ import main

    main()
else:
    from resonance_cave import cli

    sys.exit(cli.main())
