import secrets

from django.db import models


def new_secret_key() -> str:
    return secrets.token_urlsafe(50)


class Installation(models.Model):
    """One row. The secret key is in the database, so every server shares it and a backup carries it."""

    secret_key = models.CharField(max_length=100, default=new_secret_key, editable=False)

    def __str__(self) -> str:
        return f"#{self.pk}"
