import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any, cast

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from uvicorn.supervisors import Multiprocess

from core.sql import IS_POSTGRESQL, run

logger = logging.getLogger("cardclub.serve")

MIGRATION_LOCK = 0xCA4D


class Command(BaseCommand):
    help = "Migrate the database, then serve on HOST and PORT with WORKERS processes."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if IS_POSTGRESQL:
                # Servers that start together take turns. Closing the connection lets go.
                run("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0)
        except OperationalError as error:
            raise CommandError(f"Cannot use the database (see DATABASE_URL): {error}") from error
        connection.close()
        if settings.METRICS_TOKEN and settings.WORKERS > 1:
            with TemporaryDirectory(prefix="metrics-", dir=settings.DATA_DIR) as folder:
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
                _serve()
        else:
            _serve()


def _serve() -> None:
    address = settings.HOST, settings.PORT
    family = socket.AF_INET6 if ":" in settings.HOST else socket.AF_INET
    listen = partial(socket.create_server, address, family=family)
    try:
        listener = listen()
    except OSError as error:
        raise CommandError(f"Cannot listen on this HOST and PORT: {error}") from error
    config = _config()
    host = f"[{settings.HOST}]" if family == socket.AF_INET6 else settings.HOST
    logger.info("Card Club is starting at http://%s:%s/", host, settings.PORT)
    if settings.WORKERS == 1:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
        return
    if sys.platform == "linux":
        listener.close()
        listener = cast(socket.socket, _OnePerWorker(partial(listen, reuse_port=True)))
    Multiprocess(config, [listener]).run()


class _OnePerWorker:
    """Becomes a new listening socket in each worker that it is sent to.

    Linux then shares connections out evenly. On a single socket, whichever worker wakes first
    takes a whole burst of them, and keeps them.
    """

    def __init__(self, listen: Callable[[], socket.socket]) -> None:
        self._listen = listen

    def __reduce__(self) -> tuple[Callable[[], socket.socket], tuple[()]]:
        return self._listen, ()


def _config() -> uvicorn.Config:
    return uvicorn.Config(
        "config.asgi:application",
        host=settings.HOST,
        port=settings.PORT,
        workers=settings.WORKERS,
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        # Longer than clients and proxies keep a connection, so that they are the ones to close.
        timeout_keep_alive=95,
        timeout_graceful_shutdown=3,
    )
