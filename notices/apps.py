from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "notices"

    def ready(self) -> None:
        from notices import listeners  # It needs the models loaded.

        listeners.connect()
