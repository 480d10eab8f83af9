"""Play a match of each game against the bot, through a client generated from the schema.

cd examples/python
openapi-python-client generate --path ../../openapi.yaml --meta none --output-path card_club
python play.py http://127.0.0.1:8000
"""

import sys

from card_club import AuthenticatedClient, Client, models
from card_club.api.matches import create_match
from card_club.api.moves import play_move
from card_club.api.players import create_guest


def play(client: AuthenticatedClient, setup: models.NewTennisMatch | models.NewGolfMatch) -> None:
    match = create_match.sync(client=client, body=setup)
    assert isinstance(match, models.Match), match
    while match.legal_moves:
        move = models.NewMove(version=match.version, move=match.legal_moves[0])
        update = play_move.sync(match.id, client=client, body=move)
        assert isinstance(update, models.Update), update
        match = update.match
        for event in (event for entry in update.moves for event in entry.events):
            if isinstance(event, models.GameWon):
                print("games:", event.games)
            elif isinstance(event, models.RoundEnded):
                print("totals:", event.score.totals)
    assert match.result
    print(f"{match.ruleset} was won by seats {match.result.winners}")


session = create_guest.sync(client=Client(sys.argv[1]), body=models.Body())
assert isinstance(session, models.Session), session
with AuthenticatedClient(sys.argv[1], session.token) as client:
    play(client, models.NewTennisMatch(ruleset=models.NewTennisMatchRuleset.TENNIS))
    play(client, models.NewGolfMatch(ruleset=models.NewGolfMatchRuleset.GOLF))
