import os
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection

from players.sql import IS_POSTGRESQL, run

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
    uvicorn.run(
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
