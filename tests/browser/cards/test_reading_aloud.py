"""Chromium here has no voices, so these give it some, and note what they are asked to say."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.follower import follow_one_press
from tests.browser.helpers.learner import Learner

HERE = {"name": "here", "lang": "en-US", "localService": True}
FAR_AWAY = {"name": "far away", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "French", "lang": "fr-FR", "localService": True}


def voices(*listed, late=False):
    return f"""{{
        let voices = {json.dumps([] if late else listed)};
        window.said = [];
        window.SpeechSynthesisUtterance = function (text) {{ this.text = text; }};
        Object.defineProperty(window, "speechSynthesis", {{ value: {{
            getVoices: () => voices,
            speak: ({{ text, voice }}) => said.push([voice.name, text.replace(/ +/g, " ")]),
            cancel() {{}},
        }} }});
        window.listVoices = () => {{
            voices = {json.dumps(listed)};
            speechSynthesis.onvoiceschanged();
        }};
    }}"""


def hears(learner, words):
    learner.page.wait_for_function(
        "(words) => said.some(([, text]) => text.includes(words))", arg=words
    )


@pytest.mark.parametrize(
    "script", [voices(FAR_AWAY, FRENCH), "delete window.speechSynthesis"], ids=["remote", "none"]
)
def test_it_is_not_offered_with_no_voice_on_the_device(open_page, server, script):
    learner = Learner.arrive(open_page, server, "/", script=script)
    learner.click("Who is playing")
    learner.button("New player").wait_for()
    expect(learner.button("Read aloud")).to_be_hidden()


def test_cards_hints_and_verdicts_are_read_by_the_voice_on_the_device(open_page, server):
    script = voices(FAR_AWAY, HERE, late=True)
    learner = Learner.arrive(open_page, server, "/practice?hands=3-3-8-8", script=script)
    page = learner.page
    learner.cards()
    learner.click("Who is playing")
    learner.button("New player").wait_for()
    page.evaluate("listVoices()")
    assert page.evaluate("said") == []
    learner.click("Read aloud: off")

    page.reload()
    learner.cards()
    page.evaluate("listVoices()")
    hears(learner, "Make 24 from")
    learner.click("Hint")
    learner.sees_a_hint()
    hears(learner, page.locator(".note small").inner_text())
    learner.tap_steps(learner.solutions()[0].steps)
    hears(learner, "8 Divided by 3 Equals 8 over 3")
    learner.button("(Next hand|Finish|See how)").wait_for()
    hears(learner, page.locator(".between-hands h2").first.inner_text())
    assert {name for name, _ in page.evaluate("said")} == {"here"}


def test_it_is_switched_at_the_table(open_page, server):
    learner = Learner(open_page(script=voices(HERE)), server).start("computer")
    learner.click("Menu")
    learner.click("Read aloud: off")
    learner.click("Back to the game")
    learner.await_cards()
    hears(learner, "Round 1")
    learner.click("Menu")
    learner.click("Read aloud: on")
    learner.page.evaluate("said.length = 0")
    learner.click("Back to the game")
    learner.await_cards()
    assert learner.page.evaluate("said") == []


def test_a_question_is_read_with_its_choices_and_again_with_those_left(open_page, server):
    script = f"{voices(HERE)}; if (location.host) localStorage.setItem('twentyfour.aloud', 'true')"
    learner = Learner.arrive(open_page, server, "/course/keep-one", touch=True, script=script)
    page, left = learner.page, learner.page.locator(".unit-pick:not([data-found])")

    def hears_the_choices():
        labels = ", ".join(left.all_text_contents())
        hears(learner, f"The choices: {labels.replace('×', 'Times')}.")

    learner.click("Show me")
    expect(left).to_have_count(3)
    hears_the_choices()
    while not page.locator(".unit-picks").count():
        assert follow_one_press(page)
    hears_the_choices()
    makes_24 = re.compile("^(24 × 1|12 × 2|8 × 3|6 × 4)$")
    for wanted, then in (("has_not_text", "Tap them both."), ("has_text", "Find one more.")):
        page.evaluate("said.length = 0")
        left.filter(**{wanted: makes_24}).first.tap()
        hears(learner, then)
        hears_the_choices()
