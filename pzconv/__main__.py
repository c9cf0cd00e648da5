import sys

from pzconv.cli import main

sys.exit(main())
