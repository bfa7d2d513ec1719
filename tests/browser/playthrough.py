"""Playing a shipped box by tapping, with its answers at hand."""

from dataclasses import dataclass

from playwright.sync_api import expect

from companion.boxes.files.contents import CardKey
from companion.boxes.sealed import read_folder
from companion.contents.shipped import fixtures_folder

STATE = "fetch('state.json').then((answer) => answer.json())"
LOAD_ALL = "(images) => Promise.all(images.map((it) => Object.assign(it, { loading: 'eager' }).decode()))"


@dataclass(frozen=True)
class Route:
    slug: str
    choices: tuple[str, ...]  # the card that is taken at each choice, in turn

    def __str__(self):
        return "-".join((self.slug, *self.choices))


# Between them, a box's routes meet every one of its cards.
ROUTES = [
    Route("practice", ("6170", "9326", "8743")),
    Route("practice", ("9326", "2586")),
    Route("lights-on", ("4751", "9076", "3258", "1924")),
    Route("lights-on", ("7839", "3258", "8703")),
]


def shipped(slug):
    return read_folder(fixtures_folder() / slug)


def cards_on(route):
    """Each card that the route meets, from story to story, with the number that leaves it."""
    contents, choices, replaced = shipped(route.slug).contents, iter(route.choices), set()
    for _story, first in sorted(contents.stories.items()):
        number, last_choice = first.number, None
        while number:
            key = CardKey(first.part, "supplementary" if number in replaced else "main", number)
            face = contents.cards[key]
            replaced.update(face.get("replace", "").split())
            if face["kind"] == "choice":
                last_choice, number = number, next(choices)
            else:
                number = last_choice if face["kind"] == "fatal" else face.get("next")
            yield key, face, number


class Playthrough:
    """It begins on the home page."""

    def __init__(self, device, route):
        self.device, self.page, self.route = device, device.page, route
        self.box = shipped(route.slug)

    def play(self):
        self.page.locator(f"form:has([value={self.route.slug}])").get_by_role("button").first.click()
        stories = {first: story for story, first in self.box.contents.stories.items()}
        for key, face, way_on in cards_on(self.route):
            if story := stories.get(key):
                self.device.tap(*([f"Begin story {story}"] if story > 1 else []), "Start the clock")
            self._read(face)
            self._leave(face["kind"], way_on)
        self._ends_with_no_penalty()

    def _read(self, face):
        title = face["text"].splitlines()[0].removeprefix("# ")
        expect(self.page.locator("h2:visible", has_text=title).first).to_be_visible()
        if name := face.get("picture"):
            self._sees(name)
        # A room that was locked until now is searched too.
        if face["kind"] == "puzzle" and self.page.locator(".doorway:visible").count():
            self._search_the_rooms()

    def _sees(self, name):
        picture = self.page.locator(f"img[src*='{self.box.pictures[name].digest}']:visible")
        expect(picture.first).to_have_attribute("alt", self.box.pictures[name].description)
        picture.evaluate_all(LOAD_ALL)

    def _search_the_rooms(self):
        self.page.locator("#shelf .doorway").first.click()
        expect(self.page.locator("#spread [data-lay][aria-pressed=true]").first).to_be_visible()
        self.page.locator("#spread img").evaluate_all(LOAD_ALL)
        self.device.tap("Close")

    def _leave(self, kind, way_on):
        if kind == "puzzle":
            self.device.check(way_on)
        elif kind == "fatal":
            self.device.tap("Retrace our steps")
        elif way_on:
            self.page.locator(f"#card button[value='{way_on}']").click()
            self.device.settle()

    def _ends_with_no_penalty(self):
        expect(self.page.get_by_text("Excellent", exact=True).first).to_be_visible()
        sheets = self.page.evaluate(STATE)["sheets"]
        assert [(it["status"], it["penalty_seconds"]) for it in sheets] == [("finished", 0)] * len(
            self.box.contents.stories
        )
