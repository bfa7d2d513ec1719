from tests.browser.playthrough import ROUTES, Playthrough


def test_the_shipped_boxes_play_to_every_ending(tablet):
    for route in ROUTES:
        tablet.go_to("")
        Playthrough(tablet, route).play()
