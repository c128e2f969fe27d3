import pytest

from game.editor import forms
from game.levels import Entry, Level, parse_toml
from game.levels.fields import FieldError
from game.levels.write import to_toml
from game.mods import load_mods
from resources import Rules

LEVEL = Level(("P.",))
TRAP = Entry("traps:trap")


def by_key(questions):
    return {question.key: question for question in questions}


def test_rules_are_typed_as_people_would_and_shown_the_same_way(registry):
    answers = {
        "name": "Mine",
        "lives": "5",
        "ghost_speed": "80, 92.5",
        "flee_seconds": "inf",
        "wrap": "false",
    }
    level = forms.level_with(LEVEL, answers, registry)
    assert level.rules == Rules(lives=5, ghost_speed=(80, 92.5), flee_seconds=float("inf"), wrap=False)
    questions = by_key(forms.level_questions(level, registry))
    assert {key: questions[key].answer for key in answers} == answers
    assert forms.level_with(level, dict.fromkeys(answers, ""), registry) == LEVEL


@pytest.mark.parametrize(
    ("key", "text", "why"),
    [("lives", "0", "at least 1"), ("lives", "many", "a whole number"), ("ghost_speed", "[[", "a number")],
)
def test_a_wrong_answer_names_its_question_and_the_cause(key, text, why, registry):
    with pytest.raises(FieldError, match=why) as caught:
        forms.level_with(LEVEL, {key: text}, registry)
    assert caught.value.key == key


def test_a_mods_fields_are_asked_with_their_choices_and_comments(modded):
    questions = by_key(forms.brush_questions(TRAP, modded))
    assert (questions["Trap.hold"].answer, questions["Trap.hold"].about) == ("120", "Trap.hold: ticks")
    assert list(questions["Trap.bait"].options) == ["cheese", "cake"]


def test_a_brush_keeps_only_what_differs_from_its_prefab(modded):
    answers = {"Trap.hold": "120", "Trap.bait": "cake", "Trap.label": "42", "Trap.goal": "3, 4", "on": "dot"}
    brush = forms.brush_with(TRAP, answers, modded)
    assert brush == Entry("traps:trap", "dot", {"Trap": {"bait": "cake", "label": "42", "goal": [3, 4]}})
    assert forms.brush_with(brush, dict.fromkeys(answers, ""), modded) == TRAP


def test_a_wrong_field_is_refused(modded):
    with pytest.raises(FieldError, match="a whole number") as caught:
        forms.brush_with(TRAP, {"Trap.hold": "soon"}, modded)
    assert caught.value.key == "Trap.hold"


def test_a_personalitys_fields_come_and_go_with_it(modded):
    shy = forms.brush_with(Entry("ghost"), {"Ghost.personality": "traps:shy"}, modded)
    assert "Shy.distance" in by_key(forms.brush_questions(shy, modded))
    shyer = forms.brush_with(shy, {"Shy.distance": "9"}, modded)
    assert shyer.fields["Shy"] == {"distance": 9}
    chaser = forms.brush_with(shyer, {"Ghost.personality": "chaser"}, modded)
    assert chaser.fields == {"Ghost": {"personality": "chaser"}}


def test_only_finders_that_can_be_played_are_offered(registry):
    offered = by_key(forms.brush_questions(Entry("ghost"), registry))["Ghost.finder"].options
    assert ("wavefront" in offered, "exhaustive" in offered) == (True, False)


def test_a_speed_may_have_its_percent_sign(registry):
    assert forms.level_with(LEVEL, {"ghost_speed": "80%, 90 %"}, registry).rules.ghost_speed == (80, 90)


QUEST = """
from dataclasses import dataclass


@dataclass(frozen=True)
class Goal:
    score: int = 0


@dataclass(frozen=True)
class Quest:
    seconds: int = 60  # how long it lasts
    hints: tuple[str, ...] = ()
    stars: tuple[Goal, ...] = ()
    goal: Goal = Goal()


def setup(mod):
    mod.mode("quest", without=["clearing"])
    mod.settings(Quest)
"""


def test_a_mode_a_theme_and_a_mods_settings_are_edited_and_saved(tmp_path):
    (mod := tmp_path / "quest.py").write_text(QUEST)
    registry = load_mods([mod])
    questions = by_key(forms.level_questions(LEVEL, registry))
    assert ("quest:quest" in questions["mode"].options, "kelp" in questions["theme"].options) == (True, True)
    seconds = questions["settings.quest.seconds"]
    assert (seconds.section, seconds.answer, seconds.about) == ("Quest", "60", "how long it lasts")
    answers = {
        "mode": "quest:quest",
        "theme": "kelp",
        "extra_life": "500, 9000",
        "settings.quest.seconds": "30",
        "settings.quest.hints": "Run, then hide. | Eat.",
        "settings.quest.stars": "{ score = 1 }, { score = 2 }",
        "settings.quest.goal.score": "7",
    }
    level = parse_toml(to_toml(forms.level_with(LEVEL, answers, registry)))
    assert level.settings["quest"]["hints"] == ["Run, then hide.", "Eat."]
    questions = by_key(forms.level_questions(level, registry))
    assert {key: questions[key].answer for key in answers} == answers
    with pytest.raises(FieldError, match="a whole number") as caught:
        forms.level_with(level, {"settings.quest.seconds": "soon"}, registry)
    assert caught.value.key == "settings.quest.seconds"


@pytest.mark.parametrize(
    ("answers", "mode"),
    [
        ({"settings.voyage.goal": "survive"}, "voyage"),
        ({"settings.voyage.goal": "survive", "mode": "frenzy"}, "frenzy"),
        ({"settings.voyage.hint": ""}, ""),
    ],
)
def test_a_modes_setting_chooses_that_mode_unless_one_is_chosen(registry, answers, mode):
    assert forms.level_with(LEVEL, answers, registry).rules.mode == mode
