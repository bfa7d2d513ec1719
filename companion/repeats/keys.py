"""Giving every form a key of its own. The settings put this `{% csrf_token %}` in the place of Django's."""

import secrets

from django import template
from django.template import Context
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

FIELD = "form_key"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: Context) -> SafeString:
    """No form can be posted without this tag, so none can forget its key, Django's own included."""
    token, key = CsrfTokenNode().render(context), secrets.token_urlsafe(16)
    return format_html('{}<input type="hidden" name="{}" value="{}">', token, FIELD, key)
