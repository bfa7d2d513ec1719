import pytest
from django.core.management import CommandError

from companion.irongate.packs.importing import import_pack
from companion.irongate.packs.limits import MOST_CARDS_IN_A_DECK
from companion.irongate.packs.models import Pack
from tests.boxes.test_commands import run
from tests.packs.helpers import SAMPLE, add, as_played, contents, faults, puzzles

pytestmark = pytest.mark.django_db


def test_import_then_export_prints_the_file():
    printed = run("import_pack", SAMPLE, "--pack", "pack")
    assert "Cards: 21 new, 0 changed, 0 unchanged.\nIt seats up to 3 players." in printed
    assert "secret" not in printed
    assert run("export_pack", "pack") == SAMPLE.read_text(encoding="utf-8")
    assert "0 new, 0 changed, 21 unchanged" in run("import_pack", SAMPLE, "--pack", "pack")


def test_a_dry_run_says_so_and_saves_nothing():
    assert "Nothing was saved" in run("import_pack", SAMPLE, "--pack", "pack", "--dry-run")
    assert not Pack.objects.filter(slug="pack").exists()


def test_the_template_is_a_header_alone():
    assert run("export_pack", "--template").splitlines() == SAMPLE.read_text("utf-8").splitlines()[:1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import_pack", SAMPLE.with_name("missing.csv"), "--pack", "pack"], "Cannot read .*missing.csv"),
        (["import_pack", SAMPLE, "--pack", "my pack"], "cannot be a pack's short name"),
        (["import_pack", __file__, "--pack", "pack"], "Nothing was imported"),
        (["export_pack", "nowhere"], "no pack “nowhere”. The packs are: lights-out"),
        (["export_pack", "lights-out", "--format", "xlsx"], "--output FILE"),
    ],
)
def test_a_refusal_is_a_message(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)


def test_a_file_changes_the_cells_that_it_fills_and_erases_nothing(pack):
    before, row = contents(), pack.luckycards.get(number=1)
    report = add("deck,card,name,text\nlucky,1,Tea,")
    assert report.changed_cards == {("lucky", 1): ["name"]}
    assert contents() == before | {("lucky", 1): before["lucky", 1] | {"name": "Tea"}}
    assert pack.luckycards.get(name="Tea") == row


def test_one_fault_keeps_the_whole_file_out(pack):
    before = contents()
    assert len(faults("deck,card,count\nitem,1,7\nitem,2,many", into=add)) == 1
    assert contents() == before


def test_an_item_of_the_pack_cannot_be_listed_under_a_second_number(pack):
    (fault,) = faults("deck,card,name\nitem,1,rope", into=add)
    assert (fault.row, fault.column) == (2, "name")
    assert "already card 3" in fault.message


def test_two_items_can_exchange_numbers(pack):
    add("deck,card,name\nitem,1,rope\nitem,3,cash")
    assert [each.item for each in as_played().item_counts] == ["rope", "toilet paper", "cash"]


def test_a_decks_limit_counts_the_cards_already_there(pack):
    add(puzzles(range(4, MOST_CARDS_IN_A_DECK + 1)))
    (fault,) = faults(puzzles([1, 9999]), into=add)
    assert fault.row == 3


def test_the_report_says_what_is_short_or_cannot_be_paid(pack):
    summary = add("deck,card,count\nitem,1,4\nitem,3,1").summary()
    assert "It cannot be played yet." in summary
    assert "Common items: 8, but a game of 3 needs 9." in summary
    assert "Gate cards that ask for more of an item than the pack has: 12." in summary


def test_a_file_from_russian_excel_keeps_its_words():
    text = "deck;card;question;clue;answer\r\npuzzle;1;Что открывает дверь?;Он в кармане;ключ\r\n"
    report = import_pack(text.encode("cp1251"), "pack")
    assert as_played().puzzles[0].answer == "ключ"
    assert "read as Windows-1251" in report.summary()[-1]
