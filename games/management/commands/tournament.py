from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import django
from django.core.management import BaseCommand, CommandError

from games.rulesets.tournament import CONTESTS, duel, wilson_interval


class Command(BaseCommand):
    help = "Play bot against easy_bot, and print how often it wins outright."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=2000, help="For each contest.")
        parser.add_argument("--seed", default="tournament", help="Match n has the seed SEED-n.")
        parser.add_argument("--contest", action="append", choices=CONTESTS, help="By default, all.")

    def handle(
        self, *args: Any, matches: int, seed: str, contest: list[str], **options: Any
    ) -> None:
        if matches < 1:
            raise CommandError("--matches must be at least 1.")
        seeds, seats = [f"{seed}-{n}" for n in range(matches)], [n % 2 for n in range(matches)]
        # From Python 3.14, a worker inherits nothing that this process has loaded.
        with ProcessPoolExecutor(initializer=django.setup) as cores:
            for name in contest or CONTESTS:
                leads = cores.map(partial(duel, name), seeds, seats, chunksize=10)
                wins = sum(lead > 0 for lead in leads)
                low, high = wilson_interval(wins, matches)
                self.stdout.write(
                    f"{name:16}won {wins} of {matches}: {wins / matches:.1%} "
                    f"(95% confidence: {low:.1%} to {high:.1%})"
                )
