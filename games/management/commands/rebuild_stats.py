from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from games.models import Match
from games.services.recounting import recount_performances, recount_ratings


class Command(BaseCommand):
    help = "Recount every statistic and rating from the stored log."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        with tqdm(total=Match.objects.count(), unit=" matches", disable=not verbosity) as progress:
            for recounted in recount_performances():
                progress.update(recounted)
        recount_ratings()
        self.stdout.write("Statistics and ratings are rebuilt.")
