"""An admin for a measure's server."""

import secrets

from benchmarks.player import TOKEN, Player
from benchmarks.server import Server

ADD_AN_ADMIN = "from django.contrib.auth.models import User; User.objects.create_superuser('bench', '', '%s')"


def sign_in(server: Server) -> str:
    """Makes the admin `bench`, and gives the cookies of its session."""
    password, player = secrets.token_hex(), Player(server)
    server.run("manage.py", "shell", "-c", ADD_AN_ADMIN % password)
    player.send("/admin/login/", username="bench", password=password)
    cookies = player.receive()[0].headers.get_all("Set-Cookie", [])
    session = next(each for each in cookies if each.startswith("asylum_session")).partition(";")[0]
    return f"csrftoken={TOKEN}; {session}"
