"""What a result does to its players' ratings. Nothing here reads or writes the database."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from hashlib import sha256
from uuid import UUID

from openskill.models import BradleyTerryFull

from games.models import Rating, RatingChange
from games.store.snapshot import Snapshot

DAILY_CAP = 3
SETTLED_AFTER = 10  # Rated matches.

# Of openskill's models, this one treats ties and teams properly.
_MODEL = BradleyTerryFull()


def unrated(player_id: UUID, ruleset: str) -> Rating:
    rating = Rating(player_id=player_id, ruleset=ruleset)
    _set(rating, _MODEL.mu, _MODEL.sigma)
    return rating


def is_provisional(rated_matches: int) -> bool:
    return rated_matches < SETTLED_AFTER


def players_in(match: Snapshot) -> list[UUID]:
    """By seat: a rated match has a player in each."""
    return [seat.player.id for seat in match.seats if seat.player]


def occasion_of(match: Snapshot, moment: datetime | None = None) -> str:
    """By default, for the day on which it finished."""
    moment = moment or match.finished_at
    assert moment is not None
    company = " ".join(sorted(player.hex for player in players_in(match)))
    return sha256(f"{moment.date()} {match.ruleset} {company}".encode()).hexdigest()


def apply(match: Snapshot, ratings: Mapping[UUID, Rating]) -> list[RatingChange]:
    assert match.result is not None
    teams: dict[int, list[Rating]] = defaultdict(list)
    places = {}
    for seat, player in enumerate(players_in(match)):
        teams[match.rules.side_of(seat)].append(ratings[player])
        places[match.rules.side_of(seat)] = match.result.places[seat]
    rated = _MODEL.rate(
        [[_MODEL.rating(each.mu, each.sigma) for each in team] for team in teams.values()],
        ranks=list(places.values()),
    )
    changes, occasion = [], occasion_of(match)
    for team, rated_team in zip(teams.values(), rated, strict=True):
        for rating, new in zip(team, rated_team, strict=True):
            # The model counts a result against each opponent. A table is still only one match.
            mu = rating.mu + (new.mu - rating.mu) / (len(teams) - 1)
            sigma = rating.sigma + (new.sigma - rating.sigma) / (len(teams) - 1)
            moved = {"mu": mu - rating.mu, "sigma": sigma - rating.sigma}
            changes.append(
                RatingChange(
                    match_id=match.id, player_id=rating.player_id, occasion=occasion, **moved
                )
            )
            rating.matches += 1
            _set(rating, mu, sigma)
    return changes


def take_back(change: RatingChange, rating: Rating) -> None:
    rating.matches -= 1
    if rating.matches:
        _set(rating, rating.mu - change.mu, min(rating.sigma - change.sigma, _MODEL.sigma))
    else:
        _set(rating, _MODEL.mu, _MODEL.sigma)


def _set(rating: Rating, mu: float, sigma: float) -> None:
    # A cautious estimate, so that a lucky first match does not top the table. It starts at 1000.
    rating.mu, rating.sigma, rating.value = mu, sigma, round(1000 + 20 * (mu - 3 * sigma), 2)
