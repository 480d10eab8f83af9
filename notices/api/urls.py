from core.api.routes import route
from notices.api import channels

urlpatterns = [
    route(
        "players/me/notices/",
        get=channels.get_notice_settings,
        patch=channels.update_notice_settings,
    ),
    route(
        "players/me/push-subscriptions/",
        post=channels.subscribe_to_push,
        delete=channels.unsubscribe_from_push,
    ),
    route("players/me/email-confirmations/", post=channels.request_email_confirmation),
    route("email-confirmations/", post=channels.confirm_email),
]
