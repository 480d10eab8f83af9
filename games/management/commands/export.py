import sys
from argparse import ArgumentParser, BooleanOptionalAction
from contextlib import nullcontext
from pathlib import Path
from typing import Any, get_args
from uuid import UUID

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from core.problems import Invalid
from core.text import read_period
from games.exports import Export
from games.exports.account import ACCOUNT, account_chunks
from games.exports.datasets import DATASETS, select
from games.exports.formats import FORMATS
from games.models import Member
from games.models.match import Status
from games.rulesets.registry import RULESETS
from games.rulesets.results import Outcome
from games.selectors.filtering import Company, Filters
from players.models import Player

_PLAIN_FILTERS = ("ruleset", "status", "outcome", "against", "rated", "competition", "circle")


class Command(BaseCommand):
    help = "Export matches, cards, statistics or one account. Progress goes to standard error."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("dataset", type=str.lower, choices=[*DATASETS, ACCOUNT])
        parser.add_argument("--output", "-o", type=Path, help="By default, standard output.")
        parser.add_argument(
            "--format",
            type=str.lower,
            choices=FORMATS,
            help="By default the file's ending, or csv.",
        )
        parser.add_argument("--player", help="A username. By default, everyone.")
        parser.add_argument("--ruleset", type=str.lower, choices=RULESETS)
        for name, kind in {"--status": Status, "--outcome": Outcome}.items():
            parser.add_argument(
                name, type=str.lower, choices=get_args(kind), action="append", default=[]
            )
        parser.add_argument("--against", type=str.lower, choices=get_args(Company))
        parser.add_argument("--opponent", help="A username.")
        parser.add_argument("--competition", type=UUID, help="Its id.")
        parser.add_argument("--circle", type=UUID, help="Its id. Its members are then named.")
        parser.add_argument("--rated", action=BooleanOptionalAction)
        parser.add_argument("--since", help="Finished at or after this date or time.")
        parser.add_argument("--until", help="Finished before this date or time.")

    def handle(self, *args: Any, dataset: str, output: Path | None, **options: Any) -> None:
        ending = options["format"] or (output.suffix[1:].lower() if output else "csv")
        if ending not in FORMATS:
            raise CommandError(f"Give --format, or end the file's name in {', '.join(FORMATS)}.")
        try:
            player, opponent = (_id_of(options[name]) for name in ("player", "opponent"))
            since, until = read_period(
                options["since"], options["until"], names=("--since", "--until")
            )
        except Invalid as error:
            raise CommandError(error.detail) from None
        given = {name: options[name] for name in _PLAIN_FILTERS}
        filters = Filters(opponent=opponent, since=since, until=until, **given)
        is_filtered = opponent or since or until or any(v not in (None, []) for v in given.values())
        if dataset == ACCOUNT and (player is None or is_filtered):
            raise CommandError("For an account, give --player, and no other filter.")
        if dataset == "stats" and filters.circle and player:
            raise CommandError("A circle's statistics have every member. Leave out --player.")
        if filters.circle and not Member.objects.filter(circle=filters.circle).exists():
            raise CommandError(f"No circle has the id {filters.circle}.")
        progress = tqdm(unit=" rows", file=sys.stderr, disable=not options["verbosity"])
        if dataset == ACCOUNT and player:
            chunks = account_chunks(player, ending)
        else:
            named = [filters.circle] if filters.circle else []
            selection = select(filters, player)._replace(circles=named)
            chunks = Export(dataset, ending, selection).chunks(progress.update)
        try:
            with progress, output.open("wb") if output else nullcontext(sys.stdout.buffer) as file:
                file.writelines(chunks)
        except OSError as error:
            raise CommandError(f"Cannot write the export: {error}") from error


def _id_of(username: str | None) -> UUID | None:
    try:
        return Player.objects.get_by_natural_key(username).id if username else None
    except Player.DoesNotExist:
        raise CommandError(f"No player is called {username}.") from None
