from core.api.routes import route
from sharing.api import links, replays

urlpatterns = [
    route(
        "matches/<id:match_id>/share/",
        get=links.get_share,
        post=links.share_match,
        delete=links.withdraw_share,
    ),
    route("shares/<str:code>/", get=replays.get_shared_match),
    route("shares/<str:code>/moves/", get=replays.list_shared_moves),
]
