from tests.browser.writing import open_and_play_five_cards, share, write_five_cards


def test_a_story_is_written_printed_shared_and_played_on_a_tablet(tablet):
    page = tablet.page
    tablet.tap("Admin")
    write_five_cards(page)
    workshop_url = page.url
    tablet.tap("Print", "Lay out")
    page.get_by_text("It is a long way down.").last.wait_for()
    file = share(page, workshop_url)
    tablet.go_to("")
    open_and_play_five_cards(tablet, file)
