from django import template
from django.http import HttpRequest

from companion.campaigns.models import Campaign

register = template.Library()


@register.simple_tag
def trial_id(request: HttpRequest) -> int | None:
    """Of the campaign at this address, if it is a trial."""
    key = request.resolver_match.kwargs["key"] if request.resolver_match else None
    return Campaign.objects.filter(table__key=key, is_trial=True).values_list("pk", flat=True).first()
