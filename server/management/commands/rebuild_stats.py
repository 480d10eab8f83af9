from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from circles.record.services import recount_records
from games.models import Match
from games.services.recounting import recount_performances, recount_ratings


class Command(BaseCommand):
    help = "Recount every statistic, rating and circle's record from the stored log."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        with tqdm(total=Match.objects.count(), unit=" matches", disable=not verbosity) as progress:
            for recounted in recount_performances():
                progress.update(recounted)
        recount_ratings()
        recount_records()
        self.stdout.write("Statistics and ratings are rebuilt.")
