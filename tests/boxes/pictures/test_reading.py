import io
import random
from types import SimpleNamespace

import pytest
from PIL import Image

from companion.boxes.pictures import limits
from companion.boxes.pictures.reading import read_picture
from companion.spreadsheets import FileRefusal
from tests.boxes.illustrated import photo, svg

PNG, JPEG, WEBP, GIF = (photo("moth", kind) for kind in ("PNG", "JPEG", "WEBP", "GIF"))
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)
# A camera's JPEG has a whole small one inside its EXIF segment.
WITH_THUMBNAIL = b"\xff\xd8\xff\xe1\x00\x0aExif\xff\xda\xff\xd9" + JPEG[2:]
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: Adobe Illustrator 16.0.0, SVG Export Plug-In -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:#fff;">
]>
<svg xmlns="&ns_svg;" width="400px" height="200px"><title>Café</title><rect style="&st0;"/></svg>"""
BOMB = '<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))


def drawing(attributes="", inside="", before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{inside}</svg>'.encode()


def declaring(declarations, inside):
    return drawing("", inside, f"<!DOCTYPE svg [{declarations}]>")


def turned():
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.new("RGB", (600, 400)).save(file, "JPEG", exif=exif)
    return file.getvalue()


READ = {
    "png": ("a.png", PNG, 600, 400),
    "jpeg": ("A.JPEG", JPEG, 600, 400),
    "webp": ("a.webp", WEBP, 600, 400),
    "turned by EXIF": ("a.jpg", turned(), 400, 600),
    "a film after its end": ("a.jpg", WITH_THUMBNAIL + bytes(500), 600, 400),
    "Inkscape": ("a.svg", drawing('width="210mm" height="297mm" viewBox="0 0 210 297"'), 794, 1123),
    "Illustrator": ("a.svg", ILLUSTRATOR.encode("latin-1"), 400, 200),
    "draw.io": ("a.svg", drawing('viewBox="-0.5 -0.5 121 61"', before="<!-- Do not edit -->\n"), 121, 61),
    "BOM": ("a.svg", svg("moth").decode().encode("utf-8-sig"), 400, 200),
    "UTF-16": ("a.svg", svg("moth").decode().encode("utf-16"), 400, 200),
    "percent": ("a.svg", drawing('width="100%" height="100%" viewBox="0,0,40,20"'), 40, 20),
    "one side": ("a.svg", drawing('height="1in" viewBox="0 0 2 1"'), 192, 96),
    "no size": ("a.svg", drawing(), 300, 150),
    "tiny": ("a.svg", drawing('viewBox="0 0 1 .5"'), 300, 150),
    "vast": ("a.svg", drawing('viewBox="0 0 1e6 5e5"'), 4096, 2048),
    "nonsense": ("a.svg", drawing('width="-3" height="1e999" viewBox="0 0 nan 0"'), 300, 150),
}
REFUSED = {
    "empty": ("a.png", b"", "is empty"),
    "JPEG as PNG": ("a.png", JPEG, "really JPEG.*with .jpg"),
    "PNG as SVG": ("a.svg", PNG, "really PNG"),
    "SVG as PNG": ("a.png", svg("moth"), "really SVG"),
    "no ending": ("a", WEBP, "really WebP"),
    "HEIC": ("a.heic", HEIC, "is HEIC"),
    "large HEIC as JPEG": ("a.jpg", HEIC + bytes(limits.MOST_BYTES), "is HEIC"),
    "GIF": ("a.gif", GIF, "is GIF"),
    "words": ("a.png", b"words", "not a PNG, JPEG"),
    "bytes": ("a.png", PNG + bytes(limits.MOST_BYTES), "2 MB"),
    "pixels": ("a.png", photo("moth", size=(4097, 2)), "4097 × 2"),
    "half a PNG": ("a.png", PNG[:-20], "cut off"),
    "half a JPEG": ("a.jpg", WITH_THUMBNAIL[:-20], "cut off"),
    "half a WebP": ("a.webp", WEBP[:-20], "cut off"),
    "half an SVG": ("a.svg", svg("moth")[:-20], "cut off or damaged at line 1"),
    "encoding": ("a.svg", drawing(before='<?xml version="1.0" encoding="moth"?>'), "damaged"),
    "HTML": ("a.svg", b"<!DOCTYPE html><html><svg></svg></html>", "is HTML"),
    "XML": ("a.svg", b"<mxfile/>", "is XML"),
    "no namespace": ("a.svg", b"<svg/>", "xmlns"),
    "bomb": ("a.svg", declaring(BOMB, "&a9;"), "entities"),
    "flat bomb": ("a.svg", declaring(f'<!ENTITY a "{"x" * 50_000}">', "&a;" * 50_000), "entities"),
    "defaults": ("a.svg", declaring(f'<!ATTLIST g a CDATA "{"x" * 50_000}">', "<g/>" * 50_000), "entities"),
    "outside entity": ("a.svg", declaring('<!ENTITY a SYSTEM "other.txt">', "&a;"), "other files"),
    "slash": ("../a.png", PNG, "slash"),
    "backslash": ("c:\\a.png", PNG, "slash"),
    "control": ("a\n.png", PNG, "control character"),
    "long name": ("a" * 97 + ".png", PNG, "100 characters"),
}


@pytest.mark.parametrize("case", READ)
def test_a_picture_is_read_as_programs_save_it(case):
    name, data, *size = READ[case]
    picture = read_picture(name, data)
    assert [picture.name, picture.data, picture.width, picture.height] == [name.lower(), data, *size]


def test_a_name_has_one_spelling():
    assert read_picture(" Keeper’s\u202f CAFE\u0301–2.PNG", PNG).name == "keeper's café-2.png"


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_cause(case):
    name, data, cause = REFUSED[case]
    with pytest.raises(FileRefusal, match=cause):
        read_picture(name, data)


@pytest.mark.parametrize(("description", "cause"), [("a" * 2001, "2000 characters"), ("a\0", "not text")])
def test_a_description_must_be_storable(description, cause):
    with pytest.raises(FileRefusal, match=cause):
        read_picture("a.png", PNG, description)


@pytest.mark.parametrize(
    ("inside", "given", "description"),
    [
        ("<title>Bells</title><desc>Five\n  bells</desc>", "", "Five bells"),
        ("<title>Bells</title><desc>Created with Sketch.</desc>", "", "Bells"),
        ("<g><title>One bell</title></g>", "", ""),
        ("<desc>Five bells</desc>", "Mine", "Mine"),
    ],
)
def test_a_drawing_describes_itself(inside, given, description):
    assert read_picture("a.svg", drawing(inside=inside), given).description == description


def test_a_mangled_picture_is_read_within_the_limits_or_refused():
    chance = random.Random(17)
    for name, data, *_size in list(READ.values()) * 40:
        mangled = bytearray(data)
        for _ in range(3):
            mangled[chance.randrange(min(len(data), 300))] = chance.randrange(256)
        try:
            picture = read_picture(name, bytes(mangled))
        except FileRefusal:
            continue
        assert 1 <= min(picture.width, picture.height) <= max(picture.width, picture.height) <= 4096


@pytest.mark.parametrize(
    ("size", "fit", "cause"), [(1, 500, "500 pictures"), (limits.MOST_BYTES, 30, "60 MB")]
)
def test_a_box_has_only_so_much_room(size, fit, cause):
    limits.check_room([SimpleNamespace(size=size)] * fit)
    with pytest.raises(FileRefusal, match=cause):
        limits.check_room([SimpleNamespace(size=size)] * (fit + 1))
