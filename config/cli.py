"""The `cardclub` command, which `manage.py` also is."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
    except ImproperlyConfigured as error:
        sys.exit(f"Card Club cannot start: {error}")
    execute_from_command_line()
