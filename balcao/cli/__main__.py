"""`python -m balcao.cli`."""

import sys

from balcao.cli.main import main

sys.exit(main())
