import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.records.verify import FalseRecord, verify


class Command(BaseCommand):
    help = "Replay a match record from its seed, and check its every card, move and result."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="A saved matches/{id}/record/, or - for standard input.")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            replay = verify(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except FalseRecord as error:
            raise CommandError(f"The record does not hold. {error}") from error
        if replay.result:
            seats = " and ".join(f"seat {seat}" for seat in replay.result.winners)
            ending = f"won by {seats} ({replay.result.reason})"
        else:
            ending = "abandoned"
        self.stdout.write(f"The record holds: {replay.moves} moves, {ending}.")
        self.stdout.write(f"Seed hash: {replay.claims.seed_hash}")
