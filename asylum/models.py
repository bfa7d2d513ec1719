import secrets

from django.db import models


def new_secret_key() -> str:
    return secrets.token_urlsafe(50)


class Installation(models.Model):
    """One row. The secret key is in the database, so every server shares it and a backup carries it."""

    secret_key = models.CharField(max_length=100, default=new_secret_key, editable=False)

    def __str__(self) -> str:
        return f"#{self.pk}"


class Delivery(models.Model):
    """The newest edition of a shipped box or pack that has been offered here. It outlives the box."""

    kind = models.CharField(max_length=10)
    slug = models.SlugField(db_index=False)
    edition = models.PositiveSmallIntegerField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["kind", "slug"], name="delivery_once")]

    def __str__(self) -> str:
        return f"{self.slug} {self.edition}"
