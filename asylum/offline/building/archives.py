"""Packing files for a device. worker/archives.js is the other side."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict

FOLDER = "pieces"
# The most that a broken connection can cost, for each archive.
PIECE_BYTES = 256 * 1024

Files = Mapping[str, bytes]


class Piece(TypedDict):
    hash: str
    size: int


class Archive(TypedDict):
    hash: str
    pieces: list[Piece]


def write_archive(files: Files, site: Path) -> Archive:
    """One line of JSON with the names and sizes, then the contents. Not every host compresses, so we do."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    whole = b"".join([index, b"\n", *(files[name] for name in names)])
    packed = gzip.compress(whole, mtime=0)
    pieces = (packed[start : start + PIECE_BYTES] for start in range(0, len(packed), PIECE_BYTES))
    return {"hash": hash_of(whole), "pieces": [_write_piece(piece, site / FOLDER) for piece in pieces]}


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write_piece(content: bytes, folder: Path) -> Piece:
    folder.mkdir(exist_ok=True)
    (folder / f"{hash_of(content)}.bin").write_bytes(content)
    return {"hash": hash_of(content), "size": len(content)}
