"""Admin actions that ask why, and log who did them."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from core.problems import Problem

MOST_AT_ONCE = 500


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=500, widget=forms.TextInput({"size": 80, "autofocus": True})
    )


def filled_in(request: HttpRequest, form: type[ReasonForm]) -> ReasonForm:
    return form(request.POST if "reason" in request.POST else None)


def ask(
    page: "admin.ModelAdmin[Any]",
    request: HttpRequest,
    rows: QuerySet[Any],
    form: ReasonForm,
    verb: str,
) -> HttpResponse:
    """The form posts the same action and selection again, this time with a reason."""
    selection = [
        (name, value)
        for name in ("action", "select_across", "_selected_action")
        for value in request.POST.getlist(name)
    ]
    count = rows.count()
    noun = page.opts.verbose_name if count == 1 else page.opts.verbose_name_plural
    context = {
        "title": f"{verb} {count} {noun}",
        "verb": verb,
        "form": form,
        "selection": selection,
    }
    context |= page.admin_site.each_context(request) | {"examples": rows[:10]}
    return TemplateResponse(request, "admin/reason.html", context)


def do_with_reason(
    page: "admin.ModelAdmin[Any]",
    request: HttpRequest,
    rows: QuerySet[Any],
    verb: str,
    service: Callable[[Any], None],
) -> HttpResponse | None:
    if rows.count() > MOST_AT_ONCE:
        page.message_user(request, f"Select at most {MOST_AT_ONCE} at a time.", messages.ERROR)
        return None
    form = filled_in(request, ReasonForm)
    if not form.is_valid():
        return ask(page, request, rows, form, verb)
    done = 0
    for row in rows:
        try:
            with transaction.atomic():
                service(row)
                page.log_change(request, row, f"{verb}: {form.cleaned_data['reason']}")
            done += 1
        except Problem as refusal:
            page.message_user(request, f"{row}: {refusal.detail}", messages.WARNING)
    if done:
        page.message_user(request, f"{verb}: done for {done} of {len(rows)}.", messages.SUCCESS)
    return None
