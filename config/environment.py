"""Settings from the environment. A value that makes no sense stops the start, by name."""

import os
import re
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_network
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


def networks(name: str) -> list[str]:
    try:
        return [
            str(ip_network(word)).removesuffix("/32").removesuffix("/128") for word in words(name)
        ]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must be addresses or networks: {error}.") from None


def origin(name: str, value: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?/?", value, re.IGNORECASE):
        raise ImproperlyConfigured(f"{name} must be like https://cards.example, not {value!r}.")
    return value.lower().removesuffix("/")


def needs(name: str, other: str, reason: str) -> None:
    if not text(other):
        raise ImproperlyConfigured(f"{other} must be set with {name}, {reason}.")


def folder(name: str, default: str) -> Path:
    path = Path(text(name, default)).expanduser().resolve()
    try:
        # The owner's alone: the database in it holds the seeds of matches in play.
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"{name} must be a folder that can be made: {error}.") from None
    return path


def email() -> dict[str, Any]:
    url = text("EMAIL_URL")
    if not url:
        return {}
    if not url.startswith(("smtp://", "smtp+tls://", "smtp+ssl://")):
        raise ImproperlyConfigured("EMAIL_URL must start with smtp+tls://, smtp+ssl:// or smtp://.")
    needs("EMAIL_URL", "PUBLIC_URL", "for the link in a password reset")
    needs("EMAIL_URL", "EMAIL_FROM", "as the sender's address")
    with _readable("EMAIL_URL"):
        settings: dict[str, Any] = environ.Env.email_url_config(url)
    return settings | {"DEFAULT_FROM_EMAIL": text("EMAIL_FROM"), "EMAIL_TIMEOUT": 20}


@contextmanager
def _readable(name: str) -> Iterator[None]:
    """Without quoting the value, which may hold a password."""
    try:
        yield
    except ValueError:
        raise ImproperlyConfigured(f"{name} must be a URL, with its password escaped.") from None


def database(data_dir: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    settings = _postgresql(url) if url else _sqlite(data_dir / "cardclub.sqlite3")
    # Each thread keeps its connection, and with it its prepared statements.
    return settings | {"CONN_MAX_AGE": None}


def _postgresql(url: str) -> dict[str, Any]:
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Unset it for SQLite.")
    with _readable("DATABASE_URL"):
        settings: dict[str, Any] = environ.Env.db_url_config(url)
    ours: dict[str, Any] = {"server_side_binding": True, "connect_timeout": 3}
    # So that a database that has vanished from the network is an error, and not an endless wait.
    ours |= {"tcp_user_timeout": 10_000, "keepalives_idle": 5, "keepalives_interval": 2}
    # The default suits spinning disks, and has a young club's every move scan whole tables.
    ours["options"] = "-c random_page_cost=1.1"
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
        if len(key) < 50:
            raise ImproperlyConfigured("SECRET_KEY must be at least 50 random characters.")
        return key
    path = data_dir / "secret_key"
    if not path.exists():
        # Linking is atomic, so processes that start together all read one whole key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
