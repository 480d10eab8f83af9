"""The tables. Game-specific values are JSON text, written and read by the rules' own structs."""

from games.models.audience import Audience
from games.models.block import Block
from games.models.card import Card
from games.models.channel import Channel
from games.models.game import Game
from games.models.match import Match
from games.models.move import Move
from games.models.pulse import Pulse
from games.models.seat import Seat
from games.models.seek import Seek
from games.models.sign_out import SignOut
from games.models.standing import Performance, Rating, RatingChange

__all__ = [
    "Audience",
    "Block",
    "Card",
    "Channel",
    "Game",
    "Match",
    "Move",
    "Performance",
    "Pulse",
    "Rating",
    "RatingChange",
    "Seat",
    "Seek",
    "SignOut",
]
