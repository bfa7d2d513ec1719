from tests.remote import Remote


def test_the_discharge_papers_are_saved_as_a_picture(tablet, server):
    group = Remote(server).begin("asylum")
    group.move("end")
    for _ in range(9):
        group.move("paper", start="20:00", end="20:50")
    tablet.tap("Open a saved campaign")
    tablet.choose_file(group.get(f"{group.path}campaign.json").body)
    tablet.tap("Open the file", "Your discharge papers are ready")
    tablet.page.reload()
    tablet.page.locator("#certificate").wait_for()
    assert tablet.download("Save as a picture").startswith(b"\x89PNG")
