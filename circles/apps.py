from django.apps import AppConfig


class CirclesConfig(AppConfig):
    name = "circles"

    def ready(self) -> None:
        # These need the models loaded.
        from circles.record import selectors as record_selectors
        from circles.record import services as record
        from games import hooks as match_hooks

        match_hooks.MATCHES_TALLIED.connect(record.count)
        # A record is locked before ratings are, so this app is installed before `games`.
        match_hooks.MATCHES_VOIDED.connect(record.discount)
        match_hooks.EXPORTING_CIRCLE.connect(record_selectors.export_statistics)
