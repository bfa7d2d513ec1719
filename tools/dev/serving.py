"""The developer's server. Debug pages show secrets, so it listens on loopback alone."""

from http import HTTPStatus
from typing import Any

import uvicorn
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.autoreload import file_changed

from asylum.database.preparing import prepare_database
from asylum.middleware import Handler
from companion.tables.joining import owner_path
from companion.tables.rendering import render_piece
from tools.dev.demo import demo_campaigns

HOST = "127.0.0.1"


def serve(port: int) -> None:
    prepare_database()
    links = {table.name: table.get_absolute_url() for table in demo_campaigns()}
    for name, path in {**links, "Owner link, and the way into the admin": owner_path()}.items():
        print(f"{name}: http://{HOST}:{port}{path}", flush=True)
    uvicorn.run("asylum.asgi:application", host=HOST, port=port, ws="none")


@receiver(file_changed)
def forget_rendered_pieces(**kwargs: Any) -> None:
    """Django rereads a changed template or catalogue without a restart."""
    render_piece.cache_clear()


def let_debug_pages_have_their_styles(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.INTERNAL_SERVER_ERROR):
            del response["Content-Security-Policy"]
        return response

    return middleware
