"""What a group has to do with its cardboard after a retrace."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from companion.campaigns.rules.facts import EnvelopeState, Room, Thing


def steps_back(
    put_back: Sequence[str],
    swap_back: Sequence[str],
    rooms: Sequence[Room] = (),
    returned: Sequence[Thing] = (),
    regained: Sequence[Thing] = (),
) -> list[str]:
    def rooms_to_be(state: EnvelopeState) -> list[str]:
        return [str(room.envelope) for room in rooms if room.state is state]

    steps = [
        (_("Put back in the deck: %(list)s."), put_back),
        (_("Swap back to the black card: %(list)s."), swap_back),
        (_("Items to return to their rooms: %(list)s."), [_with_its_room(each) for each in returned]),
        (_("Items to take again: %(list)s."), [_with_its_room(each) for each in regained]),
        (_("Rooms to put back: %(list)s."), rooms_to_be(EnvelopeState.PUT_BACK)),
        (_("Rooms to lock again: %(list)s."), rooms_to_be(EnvelopeState.SEALED)),
        (_("Rooms to open again: %(list)s."), rooms_to_be(EnvelopeState.OPEN)),
    ]
    return [words % {"list": ", ".join(things)} for words, things in steps if things]


def _with_its_room(item: Thing) -> str:
    return f"{item.text} ({item.envelope})" if item.envelope else item.text
