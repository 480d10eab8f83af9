"""The kinds of work that the server keeps apart, so that none queues behind a slower one."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, Literal, TypeVar

from django.http import HttpRequest
from django.utils import timezone

Lane = Literal["moves", "instant", "quick", "slow", "password", "bulk"]
# A lane, or a choice of one by the query string.
LaneChoice = Lane | Callable[[bytes], Lane]
ViewT = TypeVar("ViewT", bound=Callable[..., Any])

ARRIVAL = "cardclub.arrival"


def with_lanes(view: ViewT, **lane_by_method: LaneChoice) -> ViewT:
    vars(view)["lanes"] = lane_by_method
    return view


def lane_of(view: Callable[..., Any], method: str, query_string: bytes) -> Lane:
    """Work is taken to be slow unless its view says otherwise."""
    lanes: dict[str, LaneChoice] = getattr(view, "lanes", {})
    choice = lanes.get("get" if method == "HEAD" else method.lower(), "slow")
    return choice(query_string) if callable(choice) else choice


def arrival_of(request: HttpRequest) -> datetime:
    """When the last byte of the request came, before any wait in its lane."""
    return request.META.get(ARRIVAL) or timezone.now()
