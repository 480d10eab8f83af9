"""Settings from the environment. A value that makes no sense stops the start, by name."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

_SWITCH = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH[value]


def number(name: str, *, default: int, least: int, most: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and least <= int(value) <= most):
        raise ImproperlyConfigured(f"{name} must be from {least} to {most}, not {value!r}.")
    return int(value)


def database(data_dir: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    settings = _postgresql(url) if url else _sqlite(data_dir / "cardclub.sqlite3")
    # Each thread keeps its connection, and with it its prepared statements.
    return settings | {"CONN_MAX_AGE": None}


def _postgresql(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Unset it for SQLite.")
    settings: dict[str, Any] = environ.Env.db_url_config(url)
    ours = {"server_side_binding": True, "prepare_threshold": 2, "connect_timeout": 3}
    return settings | {"OPTIONS": ours | settings.get("OPTIONS", {})}


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {
            # A writer waits its turn at BEGIN. One that upgrades from reading can only fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def secret_key(data_dir: Path) -> str:
    if key := text("SECRET_KEY"):
        return key
    path = data_dir / "secret_key"
    if not path.exists():
        # Linking is atomic, so processes that start together all read one whole key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
