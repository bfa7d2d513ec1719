"""Sending a picture. Whoever calls this has decided that the viewer may see it."""

from django.http import Http404, HttpResponse

from companion.boxes.models import Picture

# Opened by its own address, an SVG is a page. This gives it no origin, no script and nothing to fetch.
INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"


def picture_response(box_id: int, digest: str) -> HttpResponse:
    found = Picture.objects.filter(box_id=box_id, digest=digest).values_list("data", "content_type").first()
    if found is None:
        raise Http404
    headers = {"Content-Security-Policy": INERT, "Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(bytes(found[0]), found[1], headers=headers)
