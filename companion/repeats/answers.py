"""Keeping a form's answer for a while, and giving it again."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from companion import transactions
from companion.repeats.fingerprints import fingerprint
from companion.repeats.models import LONGEST_ADDRESS, Answer

KEPT_FOR = timedelta(minutes=10)
MOST_KEPT = 1000


def given_before(form: str, request: HttpRequest) -> HttpResponse | None:
    answer = Answer.objects.filter(form=form, expires_at__gt=timezone.now()).first()
    if answer is None or fingerprint(request, request.COOKIES) not in answer.fingerprints:
        return None
    response = HttpResponseRedirect(answer.location, status=answer.status)
    # A browser that has sent the form again ignores the first answer, with its notice or its new session.
    for cookie in answer.cookies:
        response.cookies.load(cookie)
    return response


def keep(form: str, request: HttpRequest, response: HttpResponse) -> None:
    """Whatever changes something ends in a redirect. A refusal, preview or download is simply made again."""
    if not isinstance(response, HttpResponseRedirect) or len(response.url) > LONGEST_ADDRESS:
        return
    # Signing in or out changes the cookies, and a repeat may leave the browser before that or after.
    cookies_after = request.COOKIES | {name: cookie.value for name, cookie in response.cookies.items()}
    fingerprints = [fingerprint(request, cookies) for cookies in (request.COOKIES, cookies_after)]
    now = timezone.now()
    with transactions.writing():
        # Only a form's last answer counts, so going back to an earlier value is a change like any other.
        Answer.objects.filter(form=form).delete()
        newest = Answer.objects.create(
            form=form,
            fingerprints=fingerprints,
            status=response.status_code,
            location=response.url,
            cookies=[cookie.OutputString() for cookie in response.cookies.values()],
            expires_at=now + KEPT_FOR,
        )
        Answer.objects.exclude(expires_at__gt=now, pk__gt=newest.pk - MOST_KEPT).delete()


def forget_expired() -> None:
    """An answer can hold a link or a name that has been deleted since."""
    expired = Answer.objects.filter(expires_at__lte=timezone.now())
    if expired.exists():
        with transactions.writing():
            expired.delete()
