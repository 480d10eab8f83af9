"""A server that also hosts Ends. The last line stands for a game's line in the registry."""

from config.settings import *  # noqa: F403
from games.rulesets.registry import RULESETS
from tests.third_game.ends import ENDS

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

RULESETS[ENDS.name] = ENDS
