from tests.remote import Remote

# Too wide for one line, with nowhere to break.
LONG_NAME = "Ж" * 40
NOTE_WHAT_IS_PAINTED = """
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (words, x, y, ...rest) {
        if (words.includes("Ж")) painted.push([words, y]);
        fillText.call(this, words, x, y, ...rest);
    };
    HTMLAnchorElement.prototype.click = function () { window.saved = this.href; };
"""


def test_the_papers_are_painted_line_by_line_and_outlast_a_reload(tablet, server):
    group = Remote(server).begin("asylum")
    group.move("end")
    for _ in range(4):
        group.move("paper", start="20:00", end="20:50")
    group.move("players", players=LONG_NAME)
    tablet.driver.get(f"{server.url}{group.path}")
    tablet.tap("Your discharge papers are ready")
    tablet.shows("#save-picture")
    tablet.driver.refresh()
    line_height = tablet.shows(".players").size["height"] / 2
    assert tablet.driver.current_url.endswith("/c/papers/")

    tablet.driver.execute_script(NOTE_WHAT_IS_PAINTED)
    tablet.touch("button", "Save as a picture")
    assert tablet.wait_for("the picture", "return window.saved").startswith("data:image/png")
    (first, upper), (second, lower) = tablet.driver.execute_script("return painted")
    assert first + second == LONG_NAME
    assert abs(lower - upper - line_height) < 2
