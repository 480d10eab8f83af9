"""How players can be reached."""

from collections.abc import Collection
from dataclasses import dataclass, field
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, OuterRef, Q

from notices.models import Channel, Preference, PushSubscription
from notices.needs import Situation
from notices.push_services import service_of
from players.models import Player, Token

IS_SIGNED_IN = Q(Exists(Token.objects.filter(digest=OuterRef("device"))))


@dataclass
class Recipient:
    player: Player
    preference: Preference
    subscriptions: dict[str, PushSubscription] = field(default_factory=dict)

    def routes(self, match: Situation) -> dict[tuple[Channel, str], str]:
        """For each channel and device that is open to a notice of this match, its receiver."""
        chosen, routes = self.preference, dict[tuple[Channel, str], str]()
        if chosen.webhook and settings.WEBHOOK_URL:
            routes["webhook", ""] = "webhook"
        for device, subscription in self.subscriptions.items():
            if chosen.push and (service := service_of(subscription.endpoint)):
                routes["push", device] = service
        takes_email = chosen.email and chosen.confirms(self.player.email)
        if takes_email and settings.SENDS_EMAIL and match.is_slow:
            routes["email", ""] = "email"
        return routes


def recipients_among(player_ids: Collection[UUID]) -> dict[UUID, Recipient]:
    """Leaves out those who are banned or deleted."""
    players = Player.objects.filter(is_active=True).only("email", "username").in_bulk(player_ids)
    chosen = Preference.objects.in_bulk(players)
    found = {
        key: Recipient(player, chosen.get(key) or Preference(player=player))
        for key, player in players.items()
    }
    for each in PushSubscription.objects.filter(IS_SIGNED_IN, player__in=found):
        found[each.player_id].subscriptions[each.device] = each
    return found


def preference_of(*, player: Player) -> Preference:
    return Preference.objects.filter(player=player).first() or Preference(player=player)
