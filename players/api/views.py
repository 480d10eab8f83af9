from uuid import UUID

from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from core import limits
from core.api.contract import Contract
from core.api.reading import Body, read_body
from core.api.rendering import Answer
from core.api.throttles import Anonymous
from core.problems import Fault, Forbidden, Invalid, WrongCredentials
from players import resets, selectors, services, tokens
from players.api import examples
from players.api.bodies import AccountChange, NewPassword, ResetRequest, SessionView, SignIn, SignUp
from players.authentication import caller, device
from players.models import Player
from players.profiles import AccountView, PlayerView, account_of, profile_of


def _signed_in(player: Player, token: str) -> Answer:
    return Answer(SessionView(profile_of(player), token), status=201)


class Players(APIView):
    authentication_classes = ()
    throttle_classes = (Anonymous,)

    @Contract(
        "sign_up",
        "Players",
        body=SignUp,
        body_example=examples.CREDENTIALS,
        status=201,
        answer=SessionView,
        answer_example=examples.SESSION,
    )
    def post(self, request: Request) -> Answer:
        """Sign up."""
        body = read_body(request, SignUp)
        limits.NEW_ACCOUNTS.spend(limits.address_of(request))
        return _signed_in(
            *services.sign_up(
                username=body.username, password=body.password, email=body.email or ""
            )
        )


class Guests(APIView):
    authentication_classes = ()
    throttle_classes = (Anonymous,)

    @Contract("create_guest", "Players", body=Body, status=201, answer=SessionView)
    def post(self, request: Request) -> Answer:
        """Play as a guest, under a made-up name."""
        read_body(request, Body)
        limits.NEW_ACCOUNTS.spend(limits.address_of(request))
        return _signed_in(*services.admit_guest())


class Tokens(APIView):
    permission_classes = (AllowAny,)
    throttle_classes = (Anonymous,)

    def perform_authentication(self, request: Request) -> None:
        """Put off until needed, so that a client with a revoked token can sign in again."""

    @Contract(
        "sign_in",
        "Players",
        body=SignIn,
        body_example=examples.CREDENTIALS,
        status=201,
        answer=SessionView,
        answer_example=examples.SESSION,
        problems=[WrongCredentials],
    )
    def post(self, request: Request) -> Answer:
        """Sign in.

        With a bearer token and `{}`, this gives another token, for a guest's second device.
        """
        match read_body(request, SignIn):
            case SignIn(username=str(username), password=str(password)):
                return _signed_in(
                    *services.sign_in(
                        request=request._request, username=username, password=password
                    )
                )
            case SignIn(username=None, password=None):
                limits.EXTRA_TOKENS.spend(caller(request).id)
                return _signed_in(caller(request), tokens.issue(caller(request)))
            case half:
                missing = "password" if half.password is None else "username"
                raise Invalid(Fault(missing, "This field is required."))


class PasswordResets(APIView):
    authentication_classes = ()
    throttle_classes = (Anonymous,)

    @Contract(
        "request_password_reset",
        "Players",
        body=ResetRequest,
        body_example={"email": "north@example.com"},
        status=202,
        problems=[Forbidden],
    )
    def post(self, request: Request) -> Answer:
        """Have a reset code sent by email.

        The answer is the same whether or not an account has the address.
        """
        email = read_body(request, ResetRequest).email
        limits.RESET_REQUESTS.spend(limits.address_of(request))
        resets.request_reset(email=email)
        return Answer(status=202)


class PasswordResetConfirmation(APIView):
    authentication_classes = ()
    throttle_classes = (Anonymous,)

    @Contract(
        "reset_password",
        "Players",
        body=NewPassword,
        body_example={"code": "CODE", "password": "lower than a two"},
        status=201,
        answer=SessionView,
    )
    def post(self, request: Request) -> Answer:
        """Set a new password with a reset code.

        This signs you in, and every other device out.
        """
        body = read_body(request, NewPassword)
        return _signed_in(*resets.reset_password(code=body.code, password=body.password))


class CurrentToken(APIView):
    @Contract("sign_out", "Players", status=204)
    def delete(self, request: Request) -> Answer:
        """Sign this device out."""
        services.sign_out(player=caller(request), device=device(request))
        return Answer(status=204)


class Account(APIView):
    """Served by a subclass in `games`, since deleting an account touches its matches."""

    @Contract("get_account", "Players", answer=AccountView)
    def get(self, request: Request) -> Answer:
        """Read your own account."""
        return Answer(account_of(caller(request)))

    @Contract(
        "update_account",
        "Players",
        body=AccountChange,
        body_example=examples.CREDENTIALS,
        answer=AccountView,
        problems=[WrongCredentials],
    )
    def patch(self, request: Request) -> Answer:
        """Change your username, password or email.

        A guest who sets `username` and `password` becomes a full player, and keeps their history.
        A full player needs `current_password` to change the password or the email. A new password
        signs other devices out.
        """
        body = read_body(request, AccountChange)
        limits.SLOW_REQUESTS.spend(caller(request).id)
        player = services.update_account(
            player=caller(request),
            device=device(request),
            username=body.username,
            password=body.password,
            email=body.email,
            current_password=body.current_password,
        )
        return Answer(account_of(player))


class Profile(APIView):
    @Contract("get_player", "Players", answer=PlayerView, answer_example=examples.PLAYER)
    def get(self, request: Request, player_id: UUID) -> Answer:
        """Read a player's profile."""
        return Answer(profile_of(selectors.find_player(player_id=player_id)))
