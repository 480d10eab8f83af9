from django.urls.converters import UUIDConverter


class AnyCaseUUID(UUIDConverter):
    """Some platforms, Swift among them, print UUIDs in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")
