import sys

from market_nlg.cli import run

sys.exit(run())
