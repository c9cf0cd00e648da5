import sys

from pzconv.cli import script

sys.exit(script())
