from django.db import models

LONGEST_ADDRESS = 2000


class Answer(models.Model):
    """The redirect that a form was last answered with. Its key and its values are kept only as digests."""

    form = models.CharField(max_length=64, unique=True)
    fingerprints = models.JSONField()  # of the requests that count as a repeat
    status = models.PositiveSmallIntegerField()
    location = models.CharField(max_length=LONGEST_ADDRESS)
    cookies = models.JSONField()  # as Set-Cookie headers
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.form
