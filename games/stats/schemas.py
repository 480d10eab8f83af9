"""The statistics that every player has, alone and with each game's own figures."""

from typing import Annotated

from msgspec import Meta, Struct, defstruct, structs

from games.rulesets.registry import RULESETS
from games.rulesets.ruleset import AnyRuleset
from games.stats.skill import SETTLED_AFTER
from players.profiles import PlayerView

PROVISIONAL = f"Whether the rating rests on fewer than {SETTLED_AFTER} matches."


class Statistics(Struct, tag_field="ruleset", kw_only=True):
    """A player's statistics, in one game or in all."""

    player: PlayerView
    matches: int
    wins: Annotated[int, Meta(description="First places, `draws` among them.")]
    losses: int
    draws: Annotated[int, Meta(description="First places that were shared with another side.")]
    current_streak: Annotated[int, Meta(description="Wins in a row, up to the latest match.")]
    longest_streak: int
    rating: Annotated[
        float | None, Meta(description="As of now, whatever the filters. Null for all games.")
    ]
    provisional: Annotated[bool | None, Meta(description=f"{PROVISIONAL} Null for all games.")]
    rank: Annotated[int | None, Meta(description="On this game's leaderboard, if they are on it.")]
    rated_matches: Annotated[int, Meta(description="Those that have moved the rating.")]


class OverallStatistics(Statistics, tag="all"):
    pass


def _statistics_type(rules: AnyRuleset) -> type[Statistics]:
    figures = rules.statistician.figures_type
    return defstruct(  # type: ignore[return-value]
        f"{rules.name.title()}Statistics",
        [(field.name, field.type) for field in structs.fields(figures)],
        bases=(Statistics,),
        tag=rules.name,
        namespace={"__doc__": figures.__doc__},
    )


STATISTICS_TYPES = {name: _statistics_type(rules) for name, rules in RULESETS.items()}
