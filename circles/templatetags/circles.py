"""For a match's page in the admin, whose own package knows a circle only by its id."""

from uuid import UUID

from django import template

from circles.models import Circle

register = template.Library()


@register.simple_tag
def find_circle(circle_id: UUID) -> Circle | None:
    return Circle.objects.filter(id=circle_id).first()
