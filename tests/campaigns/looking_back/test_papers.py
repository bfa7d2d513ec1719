import re

import pytest
from django.utils.html import strip_tags

from tests.campaigns.group import Group


def certificate(group):
    return re.search(r'<article id="certificate".*?</article>', group.get("papers/").text, re.S)[0]


def words(html):
    return " ".join(strip_tags(html).split())


@pytest.fixture
def discharged(group, wait):
    group.play("start")
    wait(20)
    return group.play("2210")


def test_the_stamped_page_has_the_same_moment_when_the_story_ends_and_in_the_case_file(sample_box, wait):
    group = Group.begin("sample").play("start", "9999")
    wait(12)
    group.play("3140", "1188")
    wait(1)
    group.play("9031")
    for path in ("", "campaign/", "story/1/", "story/1/print/"):
        page = words(group.get(path).text)
        assert "Excellent Best moment Puzzle 1 held out for 12:00. You cracked it without a hint." in page


def test_a_group_that_stops_after_part_1_has_papers_for_it(group):
    assert "That was the last story of Part 1." in group.get().text
    assert "· Part 1 Discharge papers" in words(certificate(group))


def test_there_are_no_papers_before_a_parts_last_story_is_over(group):
    group.play("start")
    assert "papers/" not in group.get().text + group.get("campaign/").text
    assert "come after the last story" in group.get("papers/", follow=True).text


def test_the_papers_are_offered_in_place_of_the_summary(discharged):
    assert re.search(rf'id="begin"[^>]*href="{discharged.url}papers/"', discharged.get().text)
    case_file = discharged.get("campaign/").text
    assert f"{discharged.url}papers/" in case_file
    assert 'id="summary"' not in case_file


def test_the_papers_have_the_group_its_scores_and_the_remarks(discharged):
    discharged.move("players", players="Ann, Bo")
    said = words(certificate(discharged))
    assert "Friday Club Ann · Bo" in said
    assert "Part" not in said
    assert "Story 1 44:00 Story 2 68:00 Story 3 20:00" in said
    assert "Total of 3 stories 132:00" in said
    assert "Time gained since the first score 24:00 A marked improvement" in said


def test_a_campaign_that_began_at_part_2_and_gave_up_has_only_that_story(sample_box, wait):
    group = Group.begin("sample", first_story=3).play("start")
    wait(9)
    group.move("end", abandoned="yes")
    said = words(certificate(group))
    assert re.findall(r"Story \d \S+ \w+", said) == ["Story 3 9:00 Abandoned"]
    assert "Under the hour" not in said


def test_the_papers_hold_no_spoiler_and_no_link(discharged, sample_box):
    discharged.move("recap", story=3, character="SECRET", chose="SECRET", left_off="SECRET")
    discharged.move("note", text="SECRET")
    for story in sample_box.stories.all():
        story.title = "SECRET"
        story.save()
    assert "SECRET" in discharged.get("campaign/").text
    html = certificate(discharged)
    title = re.search("<title>(.*?)</title>", discharged.get("papers/").text)[1]
    assert title == "Discharge papers"
    assert not re.search(rf"SECRET|{discharged.key}|href|http|/c/", html)
    assert re.findall(r"\d{4}", words(html)) == ["2025"]


def test_names_stay_text(discharged):
    discharged.move("rename", name="<script>%(time)s")
    discharged.move("players", players="<img src=x>")
    html = certificate(discharged)
    assert "&lt;script&gt;%(time)s" in html
    assert "&lt;img src=x&gt;" in html
