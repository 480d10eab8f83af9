from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # These need the models loaded.
        from games import hooks
        from games.live.hub import announce_sign_out
        from games.services import ratings
        from games.services.accounts import blocking, closing, handing_over
        from games.services.seating import creating
        from players import hooks as account_hooks

        account_hooks.TOKENS_REVOKED.connect(announce_sign_out)
        account_hooks.CLOSED_TO_STRANGERS.connect(blocking.decline_strangers)
        account_hooks.ABOUT_TO_DELETE.connect(closing.leave_most_matches)
        account_hooks.DELETING.connect(closing.leave_last_matches)
        account_hooks.DELETING.connect(creating.erase)
        account_hooks.DELETING.connect(blocking.erase_blocks)
        account_hooks.ABOUT_TO_HAND_OVER.connect(handing_over.hand_over_older_matches)
        # It relies on `competitions` having listened first, as that is installed before this app.
        account_hooks.HANDING_OVER.connect(handing_over.hand_over_the_rest)
        hooks.MATCHES_VOIDED.connect(ratings.discount)
