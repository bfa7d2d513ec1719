"""Reading the pack to be played, without a database."""

from pathlib import Path

from companion.irongate.packs.files import read_pack
from companion.irongate.rules.dealt.pack import Pack, shortages, unpayable_gates
from companion.spreadsheets import FileRefusal

SHIPPED = Path(__file__).parents[2] / "fixtures" / "lights-out.csv"


class UnplayablePack(Exception):
    pass


def load_pack(path: Path, players: int) -> Pack:
    try:
        pack = read_pack(path.read_bytes(), path.stem)
    except OSError as error:
        raise UnplayablePack(f"Cannot read {path}: {error.strerror}.") from error
    except FileRefusal as refusal:
        raise UnplayablePack(f"{path} is not a valid pack file:\n{refusal}") from refusal
    faults = [
        f"The {short.deck} deck has {short.held} cards, and needs {short.needed}."
        for short in shortages(pack, players)
    ] + [
        f"A card of gate {card.gate} asks for more than the pack holds: {', '.join(card.items)}."
        for card in unpayable_gates(pack)
    ]
    if faults:
        raise UnplayablePack("\n".join([f"{players} players cannot play {path}:", *faults]))
    return pack
