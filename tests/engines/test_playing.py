from selenium.webdriver import Keys

DIALOG = "dialog[open]"
SAMPLE_BOX = "form:has([name=box][value=sample])"


def test_a_story_from_the_home_page_to_its_score(tablet):
    tablet.tap("New campaign", within=SAMPLE_BOX)
    tablet.shows("button", "Start the clock")
    with tablet.without_a_page_load():
        tablet.tap("Start the clock")
        tablet.shows("[role=timer]")
        tablet.check("0420")
        tablet.shows("#news", "0420")
        tablet.check("1234")
        tablet.shows("#news", "No card 1234")

        tablet.tap("Hint 1")
        tablet.tap("Take it, +1 min", within=DIALOG)
        tablet.shows(DIALOG, "Count the scratches.")
        tablet.tap("Close", within=DIALOG)

        phone = tablet.script
        with tablet.without_polling():
            phone.move("code", code="3140")
            tablet.shows("#news", "3140")

        tablet.check("1188")
        tablet.shows("#news", "1188")
        tablet.check("5006")
        tablet.shows("#news", "5006")
        tablet.check("9031")
        tablet.shows("h1, h2", "Story 1 is over")
    tablet.shows(".record", "1 error +1:00")
    tablet.shows(".record", "1 × Hint 1 +1:00")
    minutes, seconds = divmod(phone.sheet["score_seconds"], 60)
    tablet.shows("#score", f"{minutes}:{seconds:02}")


def test_an_iron_gate_turn_with_a_trade_at_the_commissary(tablet):
    tablet.tap("New game")
    tablet.shows("#players").send_keys("Ada", Keys.ENTER, "Kai", Keys.ENTER, "Noor")
    tablet.tap("Start the escape")
    tablet.shows("#turn", "Ada’s turn")
    with tablet.without_a_page_load():
        tablet.tap("AP", within="#step")
        tablet.tap("Act or draw now")
        tablet.tap("Medium")
        tablet.shows("#turn", "Who guessed it?")
        tablet.shows("[role=timer]")
        tablet.tap("Noor", within="#step")
        tablet.shows("#turn", "Ada draws 1 Rare; Noor draws 1 Common")

        tablet.tap("Commissary", within="#step")
        for _ in range(3):
            tablet.tap("Cash", within="#pile-give")
        tablet.tap("Rope", within="#pile-get")
        tablet.tap("Ada makes this trade", within=DIALOG)
        tablet.shows("#latest", "3 × Cash → Rope")
        tablet.tap("Next player")
        tablet.shows("#turn", "Kai’s turn")
