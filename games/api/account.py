from rest_framework.request import Request

from core.api.contract import Contract
from core.api.reading import read_body
from core.api.rendering import Answer
from core.problems import WrongCredentials
from games.services.accounts import delete_account
from players.api import views
from players.api.bodies import Confirmation
from players.authentication import caller


class Account(views.Account):
    @Contract(
        "delete_account", "Players", body=Confirmation, status=204, problems=[WrongCredentials]
    )
    def delete(self, request: Request) -> Answer:
        """Delete your account.

        This resigns your matches and erases your name and email. Opponents keep their histories.
        """
        password = read_body(request, Confirmation).current_password
        delete_account(player=caller(request), password=password)
        return Answer(status=204)
