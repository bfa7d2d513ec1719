"""Pack files: one row a card, as CSV or XLSX. Nothing here needs the database."""

from companion.irongate.packs.files.contents import as_pack
from companion.irongate.packs.files.parsing import PackFile
from companion.irongate.rules.dealt.pack import Pack


def read_pack(data: bytes, name: str) -> Pack:
    """The pack that a file holds by itself. A faulty file raises FileRefusal."""
    return as_pack(PackFile(data).added_to({}), name)
