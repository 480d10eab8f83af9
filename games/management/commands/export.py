import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any, get_args

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from core.moments import read_moment
from core.problems import Invalid
from games.exports import Export
from games.exports.datasets import DATASETS
from games.exports.formats import FORMATS
from games.models.match import Status
from games.rulesets.registry import RULESETS
from games.selectors.matches import matches_of
from players.models import Player


class Command(BaseCommand):
    help = "Export matches, cards or statistics. Progress goes to standard error."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("dataset", type=str.lower, choices=DATASETS)
        parser.add_argument("--output", "-o", type=Path, help="By default, standard output.")
        parser.add_argument(
            "--format",
            type=str.lower,
            choices=FORMATS,
            help="By default the file's ending, or csv.",
        )
        parser.add_argument("--player", help="A username. By default, everyone.")
        parser.add_argument("--ruleset", type=str.lower, choices=RULESETS)
        parser.add_argument("--status", type=str.lower, choices=get_args(Status))
        parser.add_argument("--since", help="Finished at or after this date or time.")
        parser.add_argument("--until", help="Finished before this date or time.")

    def handle(self, *args: Any, dataset: str, output: Path | None, **options: Any) -> None:
        ending = options["format"] or (output.suffix[1:].lower() if output else "csv")
        if ending not in FORMATS:
            raise CommandError(f"Give --format, or end the file's name in {', '.join(FORMATS)}.")
        try:
            name = options["player"]
            player = Player.objects.get_by_natural_key(name).id if name else None
            period = {end: read_moment(f"--{end}", options[end]) for end in ("since", "until")}
        except Player.DoesNotExist:
            raise CommandError(f"No player is called {name}.") from None
        except Invalid as error:
            raise CommandError(error.detail) from None
        matches = matches_of(
            player=player,
            ruleset=options["ruleset"],
            status=options["status"],
            since=period["since"],
            until=period["until"],
        )
        progress = tqdm(unit=" rows", file=sys.stderr, disable=not options["verbosity"])
        try:
            with progress, output.open("wb") if output else nullcontext(sys.stdout.buffer) as file:
                file.writelines(Export(dataset, ending, matches, player).chunks(progress.update))
        except OSError as error:
            raise CommandError(f"Cannot write the export: {error}") from error
