from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.core.management import BaseCommand

from games.rulesets.bots import LEVELS, Level
from games.tournament.contestants import Bot
from games.tournament.running import CONTESTS, Tournament, add_arguments


class Command(BaseCommand):
    help = (
        "Play one level of bot against another: print its wins, and how true the hints' odds are."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_arguments(parser, CONTESTS)
        parser.add_argument(
            "--against", choices=LEVELS, default="easy_bot", help="In every other seat."
        )

    def handle(self, *args: Any, against: Level, contest: list[str], **options: Any) -> None:
        tournament = Tournament.from_arguments(options, opponent=partial(Bot, against))
        for name in contest or CONTESTS:
            self.stdout.write(f"{name}, against {against}")
            for line in tournament.report(*CONTESTS[name]):
                self.stdout.write(f"  {line}")
