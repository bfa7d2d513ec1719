"""What a page may load: only our own files, and no inline script or style."""

from django.http import HttpResponse

POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def showing_painted_pictures(response: HttpResponse) -> HttpResponse:
    """For a page that paints a picture on a canvas, and then shows it."""
    response.headers["Content-Security-Policy"] = f"{POLICY}; img-src 'self' data:"
    return response
