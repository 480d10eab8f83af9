from django.apps import AppConfig


class CirclesConfig(AppConfig):
    name = "circles"

    def ready(self) -> None:
        # These need the models loaded.
        from circles import selectors
        from circles.record import selectors as record_selectors
        from circles.record import services as record
        from circles.services import accounts
        from games import hooks as match_hooks
        from players import hooks as account_hooks

        account_hooks.BANNED.connect(accounts.follow_ban)
        # Circles are locked before matches, so this app is installed before `games`.
        account_hooks.DELETING.connect(accounts.erase_memberships)
        account_hooks.HANDING_OVER.connect(accounts.hand_over_memberships)
        account_hooks.DESCRIBING.connect(selectors.describe_memberships)
        match_hooks.MATCHES_TALLIED.connect(record.count)
        # A record is locked before ratings are, so this app is installed before `games`.
        match_hooks.MATCHES_VOIDED.connect(record.discount)
        match_hooks.EXPORTING_CIRCLE.connect(record_selectors.export_statistics)
