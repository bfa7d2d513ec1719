from django.db import models


class CountedTry(models.Model):
    """A try at something limited. It is kept here so that every server process counts it."""

    source = models.CharField(max_length=64)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        app_label = "tables"  # the released name of its table, and where its migration is
        indexes = [models.Index(fields=["source", "expires_at"], name="tries_by_source")]

    def __str__(self) -> str:
        return self.source
