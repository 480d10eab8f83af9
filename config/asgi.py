"""What each worker of `manage.py serve` runs."""

import gc
import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.server.handler import Handler  # noqa: E402 (it needs the models loaded)
from config.server.lanes import Lanes  # noqa: E402

application = Handler(Lanes())

# What has been loaded by now stays, so the garbage collector need never look at it again.
gc.freeze()
gc.set_threshold(20_000)
