"""What an endpoint takes and gives, declared beside it. The OpenAPI schema is made from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from core.problems import Problem

HandlerT = TypeVar("HandlerT", bound=Callable[..., Any])


@dataclass(frozen=True)
class Contract:
    """Decorates a handler. The first line of the handler's docstring is its summary."""

    name: str
    tag: str
    query: type | None = None
    path_choices: Mapping[str, list[str]] = field(default_factory=dict)
    headers: type | None = None
    body: type | None = None
    body_example: dict[str, Any] = field(default_factory=dict)
    status: int = 200
    answer: Any = None
    answer_example: Any = None
    media_types: Sequence[str] = ()  # Of an answer that is not JSON.
    conditional: bool = False  # Whether it may answer 304.
    problems: Sequence[type[Problem]] = ()

    def __call__(self, handler: HandlerT) -> HandlerT:
        vars(handler)["contract"] = self
        return handler
