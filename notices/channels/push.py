"""Web Push: encrypted for one browser, and signed with this server's VAPID key."""

from email.utils import parseaddr
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.utils import timezone
from py_vapid import Vapid
from pywebpush import WebPusher

from notices import keys
from notices.channels.failure import Failure
from notices.channels.posting import post
from notices.models import PushSubscription
from notices.push_services import origin_of, service_of
from notices.wording import Message

SIGNATURE_SECONDS = 12 * 3600
LONGEST_KEPT_SECONDS = 3 * 24 * 3600


def send(message: Message, subscription: PushSubscription) -> Failure | None:
    endpoint = subscription.endpoint
    if not service_of(endpoint):
        return Failure("Not a known push service", is_final=True)
    reply = post(endpoint, _encrypted(message, subscription), _headers(message, endpoint))
    if reply.is_success:
        return None
    return Failure(
        f"HTTP {reply.status}",
        is_final=reply.status < 500 and reply.status not in (408, 429),
        wait_seconds=reply.retry_after,
        gone_endpoint=endpoint if reply.status in (404, 410) else "",
    )


def _encrypted(message: Message, subscription: PushSubscription) -> bytes:
    words = {"id": message.notice.id, "title": message.title, "body": message.body}
    browser_keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": browser_keys})
    body: bytes = pusher.encode(msgspec.json.encode(message.as_json() | words))["body"]
    return body


def _headers(message: Message, endpoint: str) -> dict[str, str]:
    now, deadline = timezone.now(), message.notice.deadline
    seconds_left = int((deadline - now).total_seconds()) if deadline else LONGEST_KEPT_SECONDS
    claims = {
        "aud": origin_of(endpoint),
        "sub": _contact(),
        "exp": int(now.timestamp()) + SIGNATURE_SECONDS,
    }
    return {
        **Vapid(keys.private_key()).sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(min(max(seconds_left, 0), LONGEST_KEPT_SECONDS)),
        # For a device that is off, the service keeps only a match's latest notice.
        "Topic": message.match.id.hex,
    }


def _contact() -> str:
    """Whom a push service may turn to. The library takes no port, and no name without a dot."""
    public = urlsplit(settings.PUBLIC_URL)
    if public.scheme == "https" and "." in (public.hostname or ""):
        return f"https://{public.hostname}"
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    return f"mailto:{sender if '.' in sender.partition('@')[2] else 'webmaster@localhost'}"
