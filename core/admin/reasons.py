"""Admin actions that ask why, and log who did them."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse

from core.problems import Problem

MOST_AT_ONCE = 500
# Posted by a button on one row's own page, to which the action then returns.
FROM_OWN_PAGE = "_from_own_page"


class ReasonForm(forms.Form):
    warning = ""

    reason = forms.CharField(
        max_length=500, widget=forms.TextInput({"size": 80, "autofocus": True})
    )

    def describe(self, row: Any) -> str:
        return str(row)


def filled_in(request: HttpRequest, form: type[ReasonForm]) -> ReasonForm:
    return form(request.POST if "reason" in request.POST else None)


def log_message(verb: str, reason: str = "") -> str:
    """Without a reason, it is the start by which an action's entries are found."""
    return f"{verb}: {reason}"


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
        for name in ("action", "select_across", "_selected_action", FROM_OWN_PAGE)
        for value in request.POST.getlist(name)
    ]
    count = rows.count()
    noun = page.opts.verbose_name if count == 1 else page.opts.verbose_name_plural
    context = {
        "title": f"{verb} {count} {noun}",
        "verb": verb,
        "form": form,
        "selection": selection,
        "examples": [form.describe(row) for row in rows[:10]],
        "back": _own_page(page, request),
    }
    return TemplateResponse(
        request, "admin/reason.html", page.admin_site.each_context(request) | context
    )


def do_with_reason(
    page: "admin.ModelAdmin[Any]",
    request: HttpRequest,
    rows: QuerySet[Any],
    verb: str,
    service: Callable[[Any], None],
    *,
    form: ReasonForm | None = None,
    afterwards: Callable[[Any], None] = lambda row: None,
) -> HttpResponse | None:
    """`afterwards` is for work that is too long for the transaction that logs the action."""
    if rows.count() > MOST_AT_ONCE:
        page.message_user(request, f"Select at most {MOST_AT_ONCE} at a time.", messages.ERROR)
        return None
    form = form or filled_in(request, ReasonForm)
    if not form.is_valid():
        return ask(page, request, rows, form, verb)
    done = 0
    for row in rows:
        try:
            with transaction.atomic():
                service(row)
                page.log_change(request, row, log_message(verb, form.cleaned_data["reason"]))
            afterwards(row)
            done += 1
        except Problem as refusal:
            page.message_user(request, f"{row}: {refusal.detail}", messages.WARNING)
    if done:
        page.message_user(request, f"{verb}: done for {done} of {len(rows)}.", messages.SUCCESS)
    back = _own_page(page, request)
    return HttpResponseRedirect(back) if back else None


def _own_page(page: "admin.ModelAdmin[Any]", request: HttpRequest) -> str:
    if FROM_OWN_PAGE not in request.POST:
        return ""
    name = f"admin:{page.opts.app_label}_{page.opts.model_name}_change"
    return reverse(name, args=[request.POST["_selected_action"]])
