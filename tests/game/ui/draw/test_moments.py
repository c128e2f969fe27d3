from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import ImageChops

from components import EATEN, RIGHT, STAGE_STEPS, UP, Look, Stage
from game.picture import Banner, Effect, Popup
from game.ui.draw import Style, rhythm
from game.ui.draw.effects.moments import MomentFinder
from game.ui.draw.interpolation import Interpolator
from game.ui.draw.quality import Governor, Quality
from tests.game.ui.draw.pictures import ghost, lattice, picture, player, showing, with_tile
from tests.game.ui.draw.pixels import brightness, changed, count, crop

WIDE = 800, 400
SQUARE = lattice(15, figures=(player(6, 6),))


def run(*pictures):
    return [replace(shown, step=100 + n) for n, shown in enumerate(pictures)]


def moments(*pictures):
    pictures = run(*pictures)
    finder, motion, found = MomentFinder(), Interpolator(pictures[0]), []
    for before, after in pairwise(pictures):
        motion.show(after)
        found += finder.find(before, motion)
    return found


def test_an_old_replay_has_its_shockwave_chain_and_culprit_worked_out():
    def state(first, second, **more):
        return picture(figures=(player(5, 3), ghost(5, 3, **first), ghost(9, 3, id=11, **second)), **more)

    edible, eaten = {"edible": True}, {"mode": EATEN}
    found = moments(
        state({}, {}),
        state(edible, edible, flee_left=300),
        state(edible, eaten, flee_left=299, score=200),
        state(eaten, eaten, flee_left=298, score=600, popups=(Popup((5, 3), "400"),)),
        state({}, {}, stage=Stage.DYING, score=600),
    )
    expected = [("shockwave", 0, ""), ("catch", 1, ""), ("catch", 2, "400"), ("death", 0, "")]
    assert [(each.name, each.amount, each.text) for each in found] == expected
    assert found[-1].figure.id == 10


def passing(closest, **more):
    return [picture(figures=(player(5, 3), ghost(x, 3, moving=True, **more))) for x in (8, 5 + closest, 8)]


def test_a_corner_and_a_near_miss_are_noticed():
    turning = (picture(figures=(player(5, 3, heading, moving=True),)) for heading in (RIGHT, UP))
    assert [each.name for each in moments(*turning)] == ["turn"]
    found = moments(*passing(1), *passing(1))
    assert [(each.name, each.text) for each in found] == [("miss", ""), ("popup", "Close!")]
    assert moments(*passing(2)) == moments(*passing(1, edible=True)) == []


def test_there_is_no_near_miss_while_another_ghost_is_close_ahead():
    ahead = ghost(2, 3, id=11, moving=True)
    assert moments(*(replace(shown, figures=(*shown.figures, ahead)) for shown in passing(1))) == []


@pytest.mark.parametrize("way", [-1, 1])
def test_a_chains_label_keeps_off_the_rest_of_the_train(way):
    train = [ghost(7, 7 + way * n, id=10 + n, edible=True) for n in range(1, 6)]
    eating = replace(SQUARE, figures=(player(7, 7), *train))
    [catch] = moments(eating, replace(eating, effects=(Effect("catch", (7, 7), 1),)))
    assert catch.side[1] * way < -2


def test_a_bosss_label_is_clear_of_its_body_and_a_beaten_boss_is_remembered():
    boss = ghost(8, 8, look=Look("octopus", "violet", size=300))
    fight = replace(SQUARE, figures=(player(1, 1), boss))
    burst = (Effect("burst", (8, 8), figure=boss.id),)
    label, _ = reversed(moments(fight, replace(fight, popups=(Popup((8, 8), "Bite!"),), effects=burst)))
    assert label.side[1] < -2.5
    defeat, _ = moments(fight, replace(fight, figures=fight.figures[:1], effects=burst))
    assert (defeat.name, defeat.figure) == ("defeat", boss)


def test_a_clear_has_a_firework_in_each_quarter_of_the_maze():
    steps = range(STAGE_STEPS[Stage.CLEARED], 0, -1)
    found = moments(*(replace(SQUARE, stage=Stage.CLEARED, stage_left=left) for left in steps))
    assert len({(each.x > 7, each.y > 7) for each in found}) == len(found) == 4


@pytest.mark.usefixtures("shoot")
def test_a_near_miss_slows_time_briefly_unless_effects_are_reduced():
    pictures = run(*passing(1), *[passing(1)[0]] * 10)
    assert showing(*pictures[:3]).time_scale < 1 == showing(*pictures).time_scale
    assert showing(*pictures[:3], style=Style(reduce_effects=True)).time_scale == 1


EFFECTS = ("shockwave", "catch", "death", "flash", "sonar", "burst", "teleport", "wake", "rescue", "hit")


@pytest.mark.parametrize("name", EFFECTS)
def test_each_effect_shows_and_none_but_a_chains_label_with_reduced_effects(shoot, name):
    def drawn(effects, calm):
        pictures = run(SQUARE, replace(SQUARE, effects=effects), *[SQUARE] * 5)
        return shoot(showing(*pictures, style=Style(reduce_effects=calm), hud_visible=False), (200, 200))

    effects = (Effect(name, (8, 8), 4),)
    assert changed(drawn(effects, False), drawn((Effect("unknown", (8, 8)),), False))
    assert bool(changed(drawn(effects, True), drawn((), True))) == (name == "catch")


def test_shockwaves_cannot_be_made_to_strobe():
    limiter = rhythm.FlashLimiter()
    assert sum(limiter.allows(step) for step in range(120)) == 3  # a second at double speed


@pytest.mark.parametrize(("total", "warned_from"), [(180, 60), (600, 120), (0, 120)])
def test_the_warning_is_the_last_third_of_a_pellet_and_at_most_two_seconds(total, warned_from):
    warned = [left for left in range(601) if rhythm.running_out(picture(flee_left=left, flee_total=total))]
    assert warned == list(range(1, warned_from + 1))


def test_the_pellets_time_shows_round_the_fish(shoot):
    def fish(left):
        view = showing(replace(SQUARE, flee_left=left, flee_total=600), hud_visible=False)
        return brightness(crop(shoot(view), view.board.rect_of((6, 6)).resize(56, 56)))

    assert fish(600) > fish(400) > fish(200)


def test_a_long_chain_has_one_label_which_never_covers_the_player(shoot, words):
    view, calm = showing(style=Style(reduce_effects=True), hud_visible=False), Style(reduce_effects=True)
    plain = shoot(showing(SQUARE, style=calm, hud_visible=False))
    for n in range(1, 31):
        tile = 6, 6 + n % 4
        effects, popups = (Effect("catch", tile, n),), (Popup(tile, str(100 * n)),)
        view.show(replace(SQUARE, step=n, effects=effects, popups=popups))
        if n % 7 == 2:
            words.clear()
            image, place = shoot(view), view.board.rect_of((6, 6)).resize(28, 28)
            assert words == [str(100 * n)]
            assert not changed(crop(image, place), crop(plain, place))


def test_a_death_names_who_did_it(shoot, words):
    figures = player(6, 6, caught=True), ghost(6.5, 6, name="wavefront"), ghost(6, 6.2, id=11, name="other")
    dying = replace(SQUARE, figures=figures, stage=Stage.DYING, stage_left=STAGE_STEPS[Stage.DYING])
    shoot(showing(*run(SQUARE, replace(dying, effects=(Effect("death", (6, 6), figure=10),)), dying)), WIDE)
    assert {"Caught by Wavefront", "Wavefront", "Other"} <= set(words)


def test_the_last_few_dots_are_marked(shoot):
    def dot(left):
        shown = picture("_____ __.__ _____", dots_left=left, dots_total=200)
        items = tuple(tuple(item._replace(tag="dot") for item in row) for row in shown.board.items)
        view = showing(replace(shown, board=replace(shown.board, items=items)), hud_visible=False)
        return brightness(crop(shoot(view), view.board.rect_of((2, 1))))

    assert dot(1) > 1.5 * dot(50)


def test_rewinding_looks_like_it(shoot, words):
    pictures = run(*[SQUARE] * 12)
    backwards, still = shoot(showing(*pictures[::-1]), WIDE), shoot(showing(pictures[0]), WIDE)
    assert words.count("Rewind") == 1
    assert changed(backwards.crop((300, 100, 500, 300)), still.crop((300, 100, 500, 300)))


@pytest.mark.parametrize("size", [WIDE, (420, 600), (800, 800)])
def test_a_hint_leaves_the_maze_clear_but_a_choice_is_set_over_it(shoot, words, size):
    def maze(banner):
        view = showing(replace(SQUARE, step=500, banner=banner))
        return crop(shoot(view, size), view.board.rect_of((0, 0)) | view.board.rect_of((14, 14)))

    assert not changed(maze(None), maze(Banner("Dive", "Eat every dot.")))
    assert {"Dive", "Eat every dot."} <= set(words)
    first, second = (maze(Banner("Pick", "", (("Fin", "Faster"), ("Ink", "Hide")), n)) for n in (0, 1))
    assert changed(first, second) and {"Fin", "Hide"} <= set(words)


def test_a_hint_leaves_a_death_clear(shoot):
    def maze(banner):
        view = showing(replace(SQUARE, step=500, stage=Stage.DYING, stage_left=90, banner=banner))
        return crop(shoot(view, WIDE), view.board.rect_of((0, 0)) | view.board.rect_of((14, 14)))

    assert not changed(maze(None), maze(Banner("Dive", "Eat every dot.")))


def test_the_score_rolls_up_to_its_value(shoot, words):
    pictures = run(SQUARE, *[replace(SQUARE, score=1000)] * 60)
    shown = []
    for length in 3, 10, 61:
        words.clear()
        shoot(showing(*pictures[:length]), WIDE)
        shown.append(int(words[words.index("Score") + 1]))
    assert 0 < shown[0] < shown[1] < shown[2] == 1000


def test_seats_that_steer_ghosts_are_numbered_and_scored(shoot, words):
    figures = player(6, 6, seat=1), ghost(2, 2, seat=0), ghost(10, 10, id=11, seat=2)
    shoot(showing(replace(SQUARE, figures=figures, scores=(70, 80, 90), round=9)), WIDE)
    assert {"1", "2", "3", "P1", "P3", "70", "90"} <= set(words)


def test_a_seats_number_never_covers_another_seat(shoot):
    def fish(seat):
        figures = player(6, 6, seat=0), ghost(6, 7.3, seat=seat), ghost(12, 12, id=11, seat=2)
        view = showing(replace(SQUARE, figures=figures), hud_visible=False)
        return crop(shoot(view, (200, 200)), view.board.rect_of((6, 6)))

    assert not changed(fish(1), fish(None))


def test_changed_walls_morph_and_end_as_if_drawn_afresh(shoot):
    before = replace(SQUARE, figures=())
    after, calm = with_tile(before, 8, 7, "#"), Style(reduce_effects=True)
    view, levels = showing(style=calm, hud_visible=False), []
    for step, shown in enumerate([before, *[after] * 6]):
        view.show(replace(shown, step=6 * step))
        image = shoot(view)
        levels.append(brightness(crop(image, view.board.rect_of((8, 7)))))
    assert len(set(levels)) > 3
    assert not changed(image, shoot(showing(after, style=calm, hud_visible=False)))


def test_a_dive_looks_the_same_whenever_its_board_shifts(shoot):
    world = lattice(15).board
    terrain, items = world.terrain[:14] * 9, world.items[:14] * 9

    def film(shift_at):
        view = showing(hud_visible=False)
        for step in range(24):
            top = 52 if step < shift_at else 64
            board = replace(world, terrain=terrain[top : top + 56], items=items[top : top + 56], wrap=False)
            board = replace(board, origin=(0, top), endless=True)
            effects = (Effect("catch", (6, 80 - top), 3),) if step == 8 else ()
            hero = player(6, 80 - top + step / 8, moving=True)
            view.show(replace(SQUARE, board=board, figures=(hero,), step=step, effects=effects))
            if step % 4 == 0:
                yield shoot(view, (200, 240), blend=0.5)

    for never, shifted in zip(film(99), film(12), strict=True):
        assert count(ImageChops.difference(never, shifted), (0, 0, 0), 12) > 200 * 240 - 50


def test_effects_are_shed_a_little_below_sixty_frames_a_second_but_not_for_uneven_frames():
    def quality(*gaps):
        governor, now = Governor(), 0
        return [governor.frame(now := now + gap) for gap in gaps * (100 // len(gaps))][-1]

    assert quality(1 / 52) is quality(*[1 / 60] * 4, 1 / 30) is Quality.LEAN
    assert quality(1 / 59) is quality(1 / 40, 1 / 120) is quality(1 / 144) is Quality.FULL


def test_effects_are_shed_on_a_slow_machine_and_come_back_on_a_fast_one():
    governor, now = Governor(), 0

    def after(frames, rate):
        nonlocal now
        return [governor.frame(now := now + 1 / rate) for _ in range(frames)][-1]

    assert after(600, 60) is after(3, 1) is after(5, 20) is after(120, 60) is Quality.FULL
    assert after(25, 30) is Quality.LEAN
    assert after(25, 30) is Quality.PLAIN
    assert after(700, 60) is after(700, 60) is Quality.LEAN
    assert after(2000, 60) is Quality.FULL


def test_a_lone_person_among_bots_is_marked_before_play(shoot, words):
    seated = player(3, 3, seat=0), ghost(8, 8, seat=1)
    shoot(showing(replace(SQUARE, figures=seated, stage=Stage.READY), own_seat=1, hud_visible=False), WIDE)
    assert words == ["P1", "YOU"]
