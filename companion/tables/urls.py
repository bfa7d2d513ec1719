"""The routes that every table has. A game includes them below its own prefix, in its own namespace."""

from django.urls import URLPattern, path

from companion.tables.game import AnyGame
from companion.tables.views import joining, managing, moves, pages


def table_routes(game: AnyGame) -> list[URLPattern]:
    """`<key>/events` is not among them: see `live.stream`."""
    given = {"game": game}
    return [
        path("<slug:key>/", pages.table_page, given, name="page"),
        path("<slug:key>/state.json", pages.state_json, given, name="state"),
        path("<slug:key>/undo/", moves.undo, given, name="undo"),
        path("<slug:key>/invite/", joining.invite, given, name="invite"),
        path("<slug:key>/qr.svg", joining.qr_picture, given, name="qr"),
        path("<slug:key>/new-link/", managing.guarded(joining.replace_link), given, name="new-link"),
        path("<slug:key>/manage/", managing.manage, given, name="manage"),
        path("<slug:key>/rename/", managing.rename, given, name="rename"),
        path("<slug:key>/archive/", managing.archive, given, name="archive"),
        path("<slug:key>/delete/", managing.delete, given, name="delete"),
    ]
