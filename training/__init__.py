"""Trains Golf's bot by self-play. The server needs none of this."""

import os

# Each layout has a core, and sums come out the same every time. numpy reads this as it loads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
