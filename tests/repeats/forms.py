"""A page's forms, with the values that a browser would send if nobody touched them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin


@dataclass
class Form:
    action: str
    is_move: bool
    fields: dict = field(default_factory=dict)

    def send(self, client, **changes):
        return client.post(self.action, self.fields | changes)


class Page(HTMLParser):
    def __init__(self, address, html):
        super().__init__()
        self.address, self.forms, self.links = address, [], []
        self._form = self._select = self._textarea = None
        self._has_button = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "a" and "href" in given:
            self.links.append(urljoin(self.address, given["href"]))
        elif tag == "form" and given.get("method") == "post":
            self._form = Form(urljoin(self.address, given.get("action")), "data-move" in given)
            self._has_button = False
            self.forms.append(self._form)
        elif self._form and "disabled" not in given:
            self._read_control(tag, given)

    def _read_control(self, tag, given):
        name, value = given.get("name"), given.get("value") or ""
        if given.get("type") == "submit":
            if name and not self._has_button:
                self._form.fields[name] = value
            self._has_button = True
        elif tag == "select":
            self._select = name
        elif (
            tag == "option"
            and self._select
            and ("selected" in given or self._select not in self._form.fields)
        ):
            self._form.fields[self._select] = value
        elif tag == "textarea":
            self._textarea = name
        elif given.get("type") in ("checkbox", "radio"):
            if "checked" in given:
                self._form.fields[name] = value or "on"
        elif tag == "input" and name:
            self._form.fields[name] = value

    def handle_data(self, text):
        if self._textarea:
            self._form.fields[self._textarea] = text.strip()

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag in ("select", "textarea"):
            self._select = self._textarea = None


def form_on(client, address, action=""):
    """The first form whose action ends so. `client` is Django's, or a Remote."""
    forms = Page(address, client.get(address).text).forms
    return next(form for form in forms if form.action.endswith(action))
