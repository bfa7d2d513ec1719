"""The full box as a folder, played on screen, with pictures of noise that nothing can compress."""

import csv
import random
import struct
import zlib
from itertools import cycle
from pathlib import Path

from benchmarks.server import BOX

SIDE = 450  # a byte for each pixel makes 200 KB


def write_folder(folder: Path, pictures: int) -> None:
    (folder / "pictures").mkdir(parents=True)
    names = [f"{number}.png" for number in range(pictures)]
    for name in names:
        (folder / "pictures" / name).write_bytes(_noise(name))
    descriptions = "".join(f'"{name}" = "Grey noise."\n' for name in names)
    (folder / "box.toml").write_text(f'name = "Full"\non_screen = true\n[pictures]\n{descriptions}')
    cards = zip(csv.DictReader(BOX.file.decode().splitlines()), cycle(names or [""]))
    rows = [card | {"text": "The corridor goes on.", "picture": name} for card, name in cards]
    with (folder / "cards.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def _noise(seed: str) -> bytes:
    dice = random.Random(seed)
    lines = b"".join(b"\0" + dice.randbytes(SIDE) for _ in range(SIDE))
    header = struct.pack(">IIB4x", SIDE, SIDE, 8)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(lines), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
