import sys

from market_nlg.cli import main

sys.exit(main())
