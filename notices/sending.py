"""Sending a parcel by its channel. This waits on the network, and never uses the database."""

from notices.channels.failure import Failure
from notices.services.delivering import Parcel


def send(parcel: Parcel) -> Failure | None:
    try:
        return _send(parcel)
    except Exception as error:
        # Its text may quote an address, or a URL that is a secret.
        return Failure(type(error).__name__)


def _send(parcel: Parcel) -> Failure | None:
    # Imported on first use, as their libraries would add 0.4 seconds to every start.
    if parcel.channel == "webhook":
        from notices.channels import webhook

        return webhook.send(parcel.messages[0])
    if parcel.channel == "push":
        from notices.channels import push

        return push.send(parcel.messages[0], parcel.recipient.subscriptions[parcel.device])
    from notices.channels import email

    return email.send(parcel.messages, parcel.recipient.player)
