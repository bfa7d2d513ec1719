from tests.boxes.illustrated import photo
from tests.browser.inert import check_that_an_svg_is_inert, chosen


def test_a_file_brings_a_large_photo_and_an_svg_is_inert(tablet):
    page = tablet.page
    tablet.go_to("admin/boxes/box/import/")
    page.locator("[name=file]").set_input_files(chosen("box.csv", b"card,picture\n1,ward.jpg"))
    page.get_by_label("The pictures").set_input_files(chosen("Ward.JPG", photo("ward", "JPEG", (5000, 2500))))
    page.get_by_label("Name, for a new box").fill("Ward")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import", exact=True).click()
    page.wait_for_url("**/change/")

    page.goto(page.url.replace("change/", "pictures/?spoilers=show"))

    photo_shown = page.locator(".picture-gallery img")
    assert photo_shown.evaluate("(image) => image.decode().then(() => image.naturalWidth)") == 2000
    check_that_an_svg_is_inert(page)
