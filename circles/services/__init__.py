"""Every change to a circle and its members. Repeating any of it does no harm."""

from circles.services.joining import join

__all__ = ["join"]
