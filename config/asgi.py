"""What each worker of `manage.py serve` runs."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.handler import OneHopHandler  # noqa: E402 (it needs the models loaded)

application = OneHopHandler()
