"""Answering a form's repeat as the first request was answered."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from django.http import HttpRequest, HttpResponse

from companion.repeats import answers, keys
from companion.repeats.fingerprints import digest
from companion.repeats.turns import turn_of
from companion.transactions import DATABASE_TROUBLE

Handler = Callable[[HttpRequest], HttpResponse]


def answer_once(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not (key := request.POST.get(keys.FIELD)):
            return get_response(request)
        form = digest(key)
        with ExitStack() as held:
            # If the database is in trouble, the view says so. What the view has saved must not look failed.
            with suppress(*DATABASE_TROUBLE):
                held.enter_context(turn_of(form))
                if answer := answers.given_before(form, request):
                    return answer
            response = get_response(request)
            with suppress(*DATABASE_TROUBLE):
                answers.keep(form, request, response)
            return response

    return middleware
