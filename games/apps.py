from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import listeners  # It needs the models loaded.

        listeners.connect()
