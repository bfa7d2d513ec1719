"""A small box that has one of everything: pictures, rooms, a lock, a portable item and a replacement."""

import io

from PIL import Image, ImageDraw

from companion.boxes.files.contents import CardKey, Contents
from companion.boxes.models import Box
from companion.boxes.pictures.reading import read_picture
from companion.boxes.whole import EnvelopeKey, Room, StoryDetails, Thing, WholeBox, store_whole


def svg(word):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">'
        '<rect width="400" height="200" fill="#e8dcc0"/><circle cx="80" cy="100" r="50" fill="#2b2318"/>'
        f'<text x="150" y="112" font-size="36">{word}</text></svg>'
    ).encode()


def photo(word, file_format="PNG", size=(600, 400)):
    image, file = Image.new("RGB", size, "#c9a24b"), io.BytesIO()
    ImageDraw.Draw(image).text((40, 40), word, fill="black", font_size=60)
    image.save(file, file_format)
    return file.getvalue()


def _face(kind, text, **columns):
    return {"symbol": "moth", "kind": kind, "text": text, **columns}


MAIN = {
    "0001": _face("story", "# The laundry\n\nSteam everywhere.", next="0420", envelope="1"),
    "0420": _face(
        "puzzle",
        "# Five sheets\n\nThey hang in a row.",
        next="3140",
        picture="sheets.svg",
        hint1="Count the pegs.",
        hint2="One sheet has none.",
        solution="The pegs give 3140.",
    ),
    "3140": _face(
        "choice",
        "# Two doors\n\n0075: Jump down the chute\n1188: Take the stairs\n2264: Take the lift",
        next="0075 1188 2264",
    ),
    "0075": _face("fatal", "# The chute\n\nIt is a long way down.", picture="chute.png", envelope="4"),
    "1188": _face("story", "# The stairs\n\nThey creak.", next="5006", envelope="2 3"),
    "2264": _face("story", "# The lift\n\nIt rings a bell.", next="5006", replace="5006", envelope="2"),
    "5006": _face("puzzle", "# The bell board\n\nFour are swinging.", next="9031", picture="bells.svg"),
    "9031": _face("story", "# The linen room\n\nThe lock gives.", next="9900"),
    "9900": _face("end", "# Fresh air\n\nThe End.", picture="garden.svg"),
}
SUPPLEMENTARY = {
    "5006": _face("puzzle", "# The bell board\n\nAll five are swinging.", next="9031", picture="rung.svg"),
}
ROOMS = {
    1: Room(
        "Wash house",
        "The door stands open.",
        items=(Thing("Mangle", "It has been oiled."), Thing("Brass key", "Still warm.", "key.svg", True)),
    ),
    # Its code answers the puzzle on the table. The next one's is no card's number.
    2: Room("Linen room", "A lock with four dials.", "door.svg", "9031", (Thing("Rota", "", "rota.svg"),)),
    3: Room(
        "Cupboard", "Scratched in it: two, seven, seven, two.", "", "2772", (Thing("Soap", "Lavender."),)
    ),
    4: Room("Cellar", items=(Thing("Coal", "A small lump.", "coal.svg", True),)),
}
DRAWINGS = ("sheets", "bells", "rung", "garden", "key", "door", "rota", "coal", "plan", "moth")


def illustrated():
    decks = {"main": MAIN, "supplementary": SUPPLEMENTARY}
    cards = {CardKey(1, deck, number): dict(face) for deck in decks for number, face in decks[deck].items()}
    contents = Contents({1}, {}, cards, {1: CardKey(1, "main", "0001")}, sizes_follow_cards=True)
    files = {f"{word}.svg": svg(word) for word in DRAWINGS} | {"chute.png": photo("chute")}
    return WholeBox(
        "The Laundry",
        on_screen=True,
        contents=contents.with_sizes_that_follow(),
        stories={1: StoryDetails("Wash day")},
        rooms={EnvelopeKey(1, number): room for number, room in ROOMS.items()},
        floor_plans={1: "plan.svg"},
        symbols={"moth": "moth.svg"},
        pictures={name: read_picture(name, data, f"Drawn: {name[:-4]}.") for name, data in files.items()},
    )


def install_illustrated(slug="laundry", **fields):
    box = Box(slug=slug, **fields)
    store_whole(box, illustrated())
    return box
