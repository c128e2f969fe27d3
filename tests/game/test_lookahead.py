from pathlib import Path

from components import DOWN, LEFT, RIGHT, UP
from game.bots import Choice, choose, run_to_choice
from game.levels import parse_grid
from game.mods import load_mods
from game.play.batch import Batch
from game.simulation import Simulation
from resources import Options


def test_it_follows_a_corridor_round_its_corners_to_the_next_junction():
    game = Simulation(parse_grid("#######\n#P__###\n###_###\n#.____#\n#######"))
    player = game.res.players[0][0]
    assert run_to_choice(game) == Choice(player, (RIGHT,), is_ghost=False)
    choose(game, player, RIGHT)
    assert (run_to_choice(game).ways, game.res.players[0][2].tile) == ((UP, LEFT, RIGHT), (3, 3))
    choose(game, player, LEFT)
    assert (run_to_choice(game), game.res.stage) == (None, "cleared")


def test_a_ghost_goes_whichever_way_is_chosen_in_a_clone_and_the_game_is_untouched():
    game = Simulation(parse_grid("#########\n#P_____.#\n#########\n#G______#\n###_#####\n#########"))
    [(player, *_)], [(ghost, *_)] = game.res.players, game.res.ghosts
    choose(game, player, RIGHT)
    choice = run_to_choice(game, ghosts=[ghost])
    assert (choice.entity, set(choice.ways), choice.is_ghost) == (ghost, {DOWN, RIGHT}, True)
    before = game.checksum()
    for way, tile in ((DOWN, (3, 4)), (RIGHT, (4, 3))):
        twin = game.clone()
        choose(twin, ghost, way)
        run_to_choice(twin, ghosts=[ghost], limit=8)
        assert twin.res.ghosts[0][2].tile == tile
    assert game.checksum() == before


def test_the_expectimax_example_outplays_casual_in_a_small_maze():
    registry = load_mods([Path(__file__).parents[2] / "examples" / "expectimax.py"])
    level = parse_grid("#########\n#P......#\n#.##.##.#\n#......G#\n#.##.##.#\n#o.....G#\n#########")
    ours, casual = (
        Batch([level], Options(rounds=1), bot, 3000).play(0, registry) for bot in ("expectimax", "casual")
    )
    assert (ours.outcome, ours.lives) == ("won", 3)
    assert ours.score > casual.score and casual.lives < 3
