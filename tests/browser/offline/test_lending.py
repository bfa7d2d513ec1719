from tests.remote import Remote


def test_a_box_lent_from_a_server_opens_on_a_tablet_and_is_lent_on(tablet, server):
    lenders = Remote(server).begin("asylum")
    lenders.move("code", code="4711", found="yes")
    tablet.tap("Open a lent box")
    tablet.choose_file(lenders.get(f"{lenders.path}lend.asylumbox").body)
    tablet.tap("Open the file", "Start the clock", "4711", "Check")
    assert tablet.state["sheets"][-1]["trail"] == ["0001", "4711"]

    tablet.go_to(f"{tablet.path}lend/")
    third_group = Remote(server).open_saved(tablet.download("Save the file"))
    third_group.move("start")
    third_group.move("code", code="4711")
    assert third_group.sheet["trail"] == ["0001", "4711"]
    tablet.tap("Print the insert")
    assert tablet.address.url in tablet.page.locator(".insert").inner_text()
