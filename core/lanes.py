"""The kinds of work that the server keeps apart, so that none queues behind a slower one."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

Lane = Literal["moves", "quick", "slow", "password", "bulk"]
ViewT = TypeVar("ViewT", bound=Callable[..., Any])


def with_lanes(view: ViewT, **lane_by_method: Lane) -> ViewT:
    vars(view)["lanes"] = lane_by_method
    return view


def lane_of(view: Callable[..., Any], method: str) -> Lane:
    """Work is taken to be slow unless its view says otherwise."""
    lanes: dict[str, Lane] = getattr(view, "lanes", {})
    return lanes.get("get" if method == "HEAD" else method.lower(), "slow")
