"""Telling from a person's calls whether they count cards."""

from games.rulesets.protocol import Event
from games.rulesets.tennis.bots.draws import HEIGHT, draw_from
from games.rulesets.tennis.bots.memory import Record, TellingCall, TennisMemory, count
from games.rulesets.tennis.bots.plain import MIDDLE_HEIGHT, calls_higher
from games.rulesets.tennis.rules.events import CardTurned, PointWon
from games.rulesets.tennis.rules.moves import Direction
from games.rulesets.tennis.rules.options import TennisOptions
from games.rulesets.tennis.rules.point import is_miss

# A counter may take the slightly less likely call, for the sake of the ball that it leaves.
CLEAR_MARGIN = 0.15
FEW_CARDS = 6
# A record is halved at this length, so that it follows a person whose play changes.
LONGEST_RECORD = 32


def observe(memory: TennisMemory, event: Event, options: TennisOptions) -> None:
    if memory.telling_call:
        _settle(memory, memory.telling_call, event)
    if isinstance(event, CardTurned) and event.role == "return" and event.against:
        memory.telling_call = _telling(memory, event, HEIGHT[event.against])
    count(memory, event)


def attention_shown(memory: TennisMemory, seat: int) -> float:
    """The share of its calls that a seat makes by the count. A half, until it has shown more."""
    record = memory.records.get(seat) or Record()
    return (record.counted + 0.25) / (record.counted + record.plain + 0.5)


def _telling(memory: TennisMemory, turned: CardTurned, ball: int) -> TellingCall | None:
    # A level card hides the call, and on the middle ball either call is a plain one.
    if ball in (HEIGHT[turned.card], MIDDLE_HEIGHT):
        return None
    # Far from the middle, the count only parts from the plain call near the end of a pile.
    if abs(ball - MIDDLE_HEIGHT) > 1 and memory.piles[turned.seat].unordered > FEW_CARDS:
        return None
    draw = draw_from(memory, turned.seat, 0)
    plain_call: Direction = "higher" if calls_higher(ball) else "lower"
    plain_chance = draw.beyond(ball, plain_call)
    other_chance = 1 - draw.at(ball) - plain_chance
    if other_chance - plain_chance < CLEAR_MARGIN:
        return None
    return TellingCall(turned.seat, is_miss(HEIGHT[turned.card], ball, plain_call))


def _settle(memory: TennisMemory, call: TellingCall, sequel: Event) -> None:
    match sequel:
        case CardTurned(role="return") | PointWon(how="winning_shot"):
            was_right = True
        case CardTurned(role="challenge") | PointWon(how="wrong_call"):
            was_right = False
        case _:  # Such as a shot in the net, which hides the call.
            memory.telling_call = None
            return
    memory.telling_call = None
    record = memory.records.setdefault(call.seat, Record())
    if was_right == call.count_was_right:
        record.counted += 1
    else:
        record.plain += 1
    if record.counted + record.plain >= LONGEST_RECORD:
        record.counted, record.plain = record.counted // 2, record.plain // 2
