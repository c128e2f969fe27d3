import gc
from dataclasses import replace
from itertools import combinations, groupby, pairwise

import pytest

from components import CHASE, FLEE_WARNING, STAGE_STEPS, Look, Stage
from game.picture import Gauge, GhostDebug, Popup
from game.ui.draw import Style, palette
from game.ui.draw.hud.layout import lay_out
from game.ui.draw.painter import Bounds
from game.ui.draw.xray import legs
from tests.game.ui.draw.pictures import ghost, lattice, picture, player, showing
from tests.game.ui.draw.pixels import brightness, changed, count, crop

WIDE, TALL = (800, 400), (420, 600)
SQUARE = lattice(15)


def debug(id=10, colour="red", **more):
    usual = GhostDebug(id, "chaser", colour, "astar", CHASE, None, (), frozenset(), frozenset())
    return usual._replace(**more)


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_the_hud_says_everything_beside_or_round_the_board(shoot, words, size):
    shown = replace(
        SQUARE, score=1230, round=7, rounds=8, lives=9, dots_left=55, dots_total=90, hud=("Keys: 2",)
    )
    shown = replace(shown, gauges=(Gauge("Fuel", "40%", 40),))
    shoot(showing(shown, title="Pit", seed=42, best=9000, unranked="X-ray"), size)
    beside = ("Pit", "Seed 42") if size == WIDE else ()
    for part in (
        "1230",
        "9000",
        "7",
        "of 8",
        "\u00d79",
        "55",
        "40%",
        "Keys: 2",
        "Unranked",
        "X-ray",
        *beside,
    ):
        assert any(part in text for text in words), part


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_the_hud_keeps_up_with_each_change(shoot, size):
    shown = replace(SQUARE, dots_total=100)
    view = showing(shown, best=10)
    before = shoot(view, size)
    for change in (
        {"score": 50},
        {"lives": 2},
        {"dots_left": 9},
        {"flee_left": 99},
        {"hud": ("Hi",)},
        {"round": 2},
    ):
        view.show(shown := replace(shown, **change))
        after = shoot(view, size)
        assert changed(before, after), change
        before = after
    assert not changed(after, shoot(showing(shown, best=10), size))


@pytest.mark.parametrize(
    "size", [(640, 400), (640, 480), (1366, 768), (3840, 2160), (800, 1280), (3440, 1440)]
)
@pytest.mark.parametrize("tiles", [(28, 31), (40, 15), (1, 1), (512, 512), (3, 200)])
@pytest.mark.parametrize("xray", [False, True])
def test_the_board_and_the_hud_fit_any_window_without_overlapping(size, tiles, xray):
    board = replace(SQUARE.board, terrain=(" " * tiles[0],) * tiles[1])
    layout = lay_out(board, *size, density=1, hud=True, xray=xray)
    parts = {layout.board, *(layout.columns or [layout.bar]), *[layout.panel] * xray}
    for box in parts:
        assert 0 <= box.left < box.right <= size[0] and 0 <= box.top < box.bottom <= size[1] + 1
    for one, other in combinations(parts, 2):
        assert min(one.within(other)[2:]) < 1
    assert not (layout.scrolls and tiles == (28, 31))


@pytest.mark.parametrize("size", [WIDE, TALL, (40, 30), (1, 1)])
def test_any_text_and_numbers_are_drawn_in_any_room(shoot, size):
    text = "\0\n\udc80 \u8ff7\u8def \U0001f47b <b>" + "W" * 5000
    shown = replace(
        SQUARE, score=10**30, lives=-1, flee_left=10**12, hud=(text,) * 99, popups=(Popup((0, 0), text),)
    )
    view = showing(shown, title=text, best=0)
    view.xray([debug(personality=text, finder=text, goal=(-9, 999))], {text: 0.0})
    shoot(view, size)
    assert count(shoot(view, WIDE), palette.TEXT) > 50


def flashes(shoot, pictures, style, speed=1):
    """The most times that the screen brightens and dims again in a second of play."""
    view, levels = showing(style=style, hud_visible=False, speed=speed), []
    for shown in pictures[::2]:
        view.show(shown)
        levels.append(brightness(shoot(view, (120, 80))))
    moves = [
        (n, after > before)
        for n, (before, after) in enumerate(pairwise(levels))
        if abs(after - before) > 0.02
    ]
    peaks = [2 * list(run)[-1][0] for rising, run in groupby(moves, lambda move: move[1]) if rising]
    return max((sum(0 <= other - peak < 60 * speed for other in peaks) for peak in peaks), default=0)


FLASHERS = {
    "win": [
        picture("### #_# ###", stage=Stage.CLEARED, stage_left=n)
        for n in range(STAGE_STEPS[Stage.CLEARED], 0, -1)
    ],
    "warning": [
        picture("___ ___", figures=(ghost(1, 1, edible=True),), flee_left=n)
        for n in range(FLEE_WARNING, 0, -1)
    ],
    "pellets": [picture("ooo ooo", step=n) for n in range(150)],
}


@pytest.mark.parametrize("name", FLASHERS)
def test_nothing_flashes_more_than_three_times_a_second_at_any_speed(shoot, name):
    for speed in (1, 2):
        assert 1 <= flashes(shoot, FLASHERS[name], Style(), speed) <= 3
    assert flashes(shoot, FLASHERS[name], Style(), speed=8) <= 1


@pytest.mark.parametrize("name", FLASHERS)
def test_with_reduced_effects_nothing_ever_dims_again(shoot, name):
    view, levels = showing(style=Style(reduce_effects=True), hud_visible=False), []
    for shown in FLASHERS[name][::7]:
        view.show(shown)
        levels.append(brightness(shoot(view, (120, 80))))
    assert levels == sorted(levels)


def test_a_popup_lasts_a_while_and_is_gone_after_a_rewind_past_it(shoot, words):
    scored = picture(step=100, popups=(Popup((5, 3), "400"),))
    for step, visible in ((101, True), (140, True), (200, False), (99, False)):
        words.clear()
        shoot(showing(scored, picture(step=step)))
        assert ("400" in words) == visible


def test_the_ready_banner_keeps_clear_of_the_player(shoot, words):
    shown = replace(SQUARE, figures=(player(7, 8),), stage_left=60)
    view = showing(replace(shown, stage=Stage.READY))
    ready, playing = shoot(view, WIDE), shoot(showing(shown), WIDE)
    place = view.board.rect_of((7, 8))
    assert "READY!" in words and changed(ready, playing)
    assert not changed(crop(ready, place), crop(playing, place))


def test_a_caught_player_is_animated_away(shoot):
    dying = picture("___ ___ ___", figures=(player(1, 1, caught=True),), stage=Stage.DYING)
    images = [shoot(showing(replace(dying, stage_left=left), hud_visible=False)) for left in (110, 60, 45, 0)]
    yellow = [count(image, palette.colour("yellow", Style())) for image in images]
    assert yellow[0] > yellow[2] > yellow[3] == 0
    assert changed(images[0], images[1])


@pytest.mark.parametrize("places", [[(0, 0)], [(60, 90)], [(10, 10), (30, 40)], [(0, 0), (120, 120)]])
def test_a_large_maze_scrolls_to_keep_every_player_in_view(shoot, places):
    view = showing(lattice(121, figures=tuple(player(*place, id=n) for n, place in enumerate(places))))
    shoot(view, WIDE)
    assert all(view.board.tile_at(*view.board.rect_of(place).center) == place for place in places)
    assert len(places) == 2 or view.board.tile_size > 12


def test_the_minimap_shows_a_ghost_that_is_out_of_view(shoot):
    far = ghost(100, 100, look=Look("ghost", "#00ff00"))
    assert count(shoot(showing(lattice(121, figures=(player(2, 2), far))), WIDE), (0, 255, 0)) > 0


@pytest.mark.parametrize(
    "part",
    [{"goal": (8, 8)}, {"route": ((7, 8), (8, 8), (9, 8))}, {"explored": {(8, 8)}}, {"dead_ends": {(8, 8)}}],
)
def test_the_xray_marks_each_part_of_a_thought_and_leaves_no_trace(shoot, part):
    view = showing(SQUARE)
    plain = shoot(view, WIDE)
    view.xray([debug()], {})
    idle = shoot(view, WIDE)
    view.xray([debug(**part)], {})
    place = view.board.rect_of((8, 8)).resize(50, 50)
    assert changed(crop(idle, place), crop(shoot(view, WIDE), place))
    view.xray(None)
    assert not changed(plain, shoot(view, WIDE))


def test_routes_along_one_corridor_all_show(shoot):
    colours, route = ("red", "pink", "cyan", "orange"), tuple((x, 8) for x in range(12))
    view = showing(SQUARE)
    view.xray([debug(n, colour, route=route) for n, colour in enumerate(colours)], {})
    corridor = crop(shoot(view, WIDE), view.board.rect_of((5, 8)))
    assert all(count(corridor, palette.colour(colour, Style())) > 20 for colour in colours)


def test_the_xray_panel_names_finders_counts_and_systems(shoot, words):
    view = showing(SQUARE)
    view.xray([debug(finder="wavefront", explored={(x, 0) for x in range(13)})], {"movement": 41.0})
    shoot(view, WIDE)
    assert {"Chaser", "wavefront", "chase", "13", "movement", "41.0"} <= set(words)


def test_a_route_through_a_tunnel_leaves_one_edge_and_enters_the_other():
    route = [(1, 3), (0, 3), (10, 3), (9, 3), (9, 4)]
    assert list(legs(route, Bounds(0, 0, 11, 7), (11, 7))) == [
        ((1, 3), (-1, 3)),
        ((11, 3), (9, 3)),
        ((9, 3), (9, 4)),
    ]


def test_the_xray_says_how_many_of_a_crowd_it_shows(shoot, words):
    view = showing(picture(figures=(player(1, 1), *(ghost(3, 1, id=100 + n) for n in range(30)))))
    view.xray([debug(100), debug(101)])
    shoot(view, WIDE)
    assert "X-RAY: 2 OF 30" in words


def test_two_players_on_one_tile_both_show(shoot):
    second = player(5, 3, id=2, look=Look("player", "#ff00ff"))
    assert count(shoot(showing(picture(figures=(player(5, 3), second))), WIDE), (255, 0, 255), 60) > 100


def test_two_players_are_told_which_is_which_before_play(shoot, words):
    heroes = player(1, 1), player(1, 1)._replace(id=2)
    shoot(showing(picture(figures=heroes)), WIDE)
    assert "P1" not in words
    shoot(showing(picture(figures=heroes, stage=Stage.READY, stage_left=60)), WIDE)
    assert {"P1", "P2"} <= set(words)


def test_textures_do_not_pile_up_over_rounds_resizes_and_restarts(shoot, window):
    def alive(games):
        for game in range(games):
            view = showing()
            for number in range(4):
                view.show(picture(round=game * 4 + number + 1))
                shoot(view, (200 + 10 * number, 150))
        del view
        gc.collect()
        window.ctx.gc()
        return [made - freed for made, freed in (window.ctx.stats.texture, window.ctx.stats.buffer)]

    assert alive(1) == alive(5)


def test_only_the_visible_part_of_a_long_route_is_followed():
    class Counted(list):
        reads = 0

        def __getitem__(self, index):
            self.reads += 1
            return super().__getitem__(index)

    route = Counted((x if y % 2 else 249 - x, y) for y in range(250) for x in range(250))
    found = list(legs(route, Bounds(100, 100, 20, 10), (250, 250)))
    rows = {y1 for (x1, y1), (x2, y2) in found if min(x1, x2) <= 100 and max(x1, x2) >= 120 and y1 == y2}
    assert rows >= set(range(100, 111)) and route.reads < len(route) / 20


def test_a_pack_that_closes_in_from_two_sides_is_called_a_pincer(shoot, words):
    view = showing(replace(SQUARE, figures=(player(6, 8), ghost(0, 8), ghost(12, 8, id=11))))
    west, east = tuple((x, 8) for x in range(7)), tuple((x, 8) for x in range(12, 5, -1))
    for routes, tags in ((west, west), 0), ((west, east), 2):
        words.clear()
        view.xray([debug(10 + n, finder="pack", route=route) for n, route in enumerate(routes)])
        shoot(view, WIDE)
        assert words.count("PINCER") == tags
