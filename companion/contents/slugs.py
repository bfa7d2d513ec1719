"""Short names, by which commands and files know a box or a pack."""

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.text import slugify

from companion.spreadsheets import FileRefusal

SLUG_STEM_LENGTH = 40


def check_slug(model: type[Model], slug: str, refusal: str) -> None:
    """The refusal may name `slug` and `length`."""
    field = model.slug.field  # type: ignore[attr-defined]
    try:
        field.clean(slug, None)
    except ValidationError as error:
        raise FileRefusal(refusal % {"slug": slug, "length": field.max_length}) from error


def free_slug(model: type[Model], name: str) -> str:
    stem = slugify(name)[:SLUG_STEM_LENGTH] or str(model._meta.model_name)
    taken = set(model._default_manager.values_list("slug", flat=True))
    candidates = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2))]
    return next(slug for slug in candidates if slug not in taken)
