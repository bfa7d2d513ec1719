"""All that the checks and the story map read of a box, loaded once."""

from collections import defaultdict

from companion.boxes.checking.routes import Routes
from companion.boxes.checking.swaps import links_never_taken
from companion.boxes.files.contents import CardKey
from companion.boxes.files.storage import load_contents
from companion.boxes.models import Box
from companion.boxes.whole import EnvelopeKey, load_rooms


class Survey:
    def __init__(self, box: Box) -> None:
        contents = load_contents(box)
        self.box = box
        self.first_cards = contents.stories
        self.routes = Routes(contents)
        self.never_taken = links_never_taken(self.routes, self.first_cards)
        self.faces = self.routes.faces
        # One text typed into a box of real cardboard does not make its envelopes ours to write.
        is_all_written = all("text" in face or "picture" in face for face in self.faces.values())
        self.has_texts = box.on_screen or (bool(self.faces) and is_all_written and not box.knows_one_route)
        self.rooms = load_rooms(box)
        self.descriptions = dict(box.pictures.values_list("name", "description"))
        self.floor_plans = set(box.parts.values_list("floor_plan", flat=True)) - {""}
        self.drawings = set(box.symbols.values_list("picture", flat=True)) - {""}
        self.handed_out_by: dict[EnvelopeKey, list[CardKey]] = defaultdict(list)
        for card in sorted(self.faces):
            for envelope in self.routes.envelopes(card):
                self.handed_out_by[envelope].append(card)
