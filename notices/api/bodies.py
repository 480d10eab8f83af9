from typing import Annotated

from msgspec import Meta, Struct, field

from core.api.reading import NO_NUL, Body
from notices.models import LONGEST_ENDPOINT


class NoticeChannels(Struct):
    webhook: bool
    push: bool
    email: bool


class NoticeSettings(NoticeChannels):
    """The channels that you have chosen. All are on at first."""

    email_confirmed: Annotated[bool, Meta(description="No notice is emailed until it is true.")]
    available: Annotated[NoticeChannels, Meta(description="Those that this server can use.")]
    push_key: Annotated[
        str, Meta(description="The VAPID public key in base64url: the `applicationServerKey`.")
    ]


class NoticeChoice(Body):
    """A channel that is left out or null stays as it is."""

    webhook: bool | None = None
    push: bool | None = None
    email: bool | None = None


class PushKeys(Body):
    p256dh: Annotated[str, NO_NUL, Meta(max_length=100)]
    auth: Annotated[str, NO_NUL, Meta(max_length=100)]


class NewPushSubscription(Body):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: Annotated[str, NO_NUL, Meta(max_length=LONGEST_ENDPOINT)]
    keys: PushKeys
    expiration_time: float | None = field(default=None, name="expirationTime")


class EmailCode(Body):
    code: Annotated[str, NO_NUL, Meta(max_length=200, description="The end of the emailed link.")]
