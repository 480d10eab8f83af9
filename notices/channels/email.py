"""Several notices in one letter, which can be unsubscribed from in one click (RFC 8058)."""

from collections.abc import Sequence
from hashlib import sha256
from smtplib import SMTPRecipientsRefused, SMTPResponseException
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse

from notices import codes
from notices.channels.failure import Failure
from notices.wording import Message
from players.models import Player

_LETTER = """\
Hello {username},

{news}

To get no more of these emails:
{unsubscribe}
"""


def send(messages: Sequence[Message], player: Player) -> Failure | None:
    try:
        _letter(messages, player).send()
    except SMTPRecipientsRefused as refusal:
        code = max(code for code, _ in refusal.recipients.values())
        return Failure(f"SMTP {code}", is_final=code >= 500)
    except SMTPResponseException as refusal:
        return Failure(f"SMTP {refusal.smtp_code}")
    return None


def _letter(messages: Sequence[Message], player: Player) -> EmailMessage:
    code = codes.make("unsubscribe", player)
    unsubscribe = f"{settings.PUBLIC_URL}{reverse('unsubscribe')}?code={code}"
    news = "\n\n".join(map(_paragraph, messages))
    matches = len({message.match.id for message in messages})
    notice_ids = b"".join(sorted(message.notice.id.bytes for message in messages))
    host = urlsplit(settings.PUBLIC_URL).hostname
    return EmailMessage(
        subject=messages[-1].title if matches == 1 else f"News of {matches} of your matches",
        body=_LETTER.format(username=player.username, news=news, unsubscribe=unsubscribe),
        to=[player.email],
        headers={
            "Message-ID": f"<{sha256(notice_ids).hexdigest()[:32]}@{host}>",
            "Auto-Submitted": "auto-generated",
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )


def _paragraph(message: Message) -> str:
    lines = [f"{message.title}. {message.body}"]
    if deadline := message.notice.deadline:
        lines.append(f"You have until {deadline:%H:%M} UTC on {deadline.day} {deadline:%B}.")
    return "\n".join([*lines, f"{settings.PUBLIC_URL}/#/match/{message.match.id}"])
