import sys

from cbeval.cli import main

sys.exit(main())
