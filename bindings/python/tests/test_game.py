import pickle

import pytest

from ninefold import Game, Generator, Puzzle, PuzzleError

SMALL = "1..4....2..3.3.2"


def test_moves_change_the_board_and_are_undone_through_a_save():
    game = Game(SMALL)
    assert not game.place(1, 1, 2)
    assert game.toggle_mark(1, 3, 2)
    assert (game.state().marks[2], game.candidates(1, 3)) == ([2], [2, 3])
    assert game.place(1, 3, 4)
    assert game.conflicts() == [[{"row": 1, "column": 3}, {"row": 1, "column": 4}]]
    assert game.hint()["hint"] == "wrong"
    assert game.erase(1, 3) and game.undo()

    for restored in (Game.restore(game.save()), pickle.loads(pickle.dumps(game))):
        assert restored.state() == game.state()
        assert restored.redo() and not restored.redo()
        assert (restored.state().entries, restored.grid()) == (SMALL, Puzzle(SMALL))


def test_hints_finish_a_killer_with_and_without_marks():
    puzzle = Generator(1, variant="killer", size=6, level="medium")[0]
    game = Game(puzzle)
    for fills_marks in (False, True):
        assert not fills_marks or game.restart() and game.fill_marks()
        while (hint := game.hint())["hint"] == "step":
            for mark in hint["place"] + hint["remove"]:
                assert mark["digit"] in hint["candidates"][mark["row"] * 6 + mark["column"] - 7]
            assert game.apply([hint, *hint["then"]])
        assert game.state().is_solved and game.state().entries == puzzle.solution
        assert game.state().are_marks_filled == fills_marks


def test_a_game_takes_the_keywords_of_a_puzzle():
    game = Game(SMALL, constraints="cage 5 r1c2 r1c3")
    assert game.grid().constraints == "cage 5 r1c2 r1c3"
    assert game.hint(language="de")["stages"][0].startswith("Suche")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda game: game.place(5, 1, 1), ValueError, "no cell r5c1"),
        (lambda game: game.erase(0, 0), ValueError, "no cell r0c0"),
        (lambda game: game.place(1, 3, 259), ValueError, "1 to 4, not 259"),
        (lambda game: game.place(1, 3, "2"), TypeError, "digit must be a whole number"),
        (lambda game: game.apply(game.hint()), TypeError, "must be a list"),
        (lambda game: Game("1..1............"), PuzzleError, "r1c1"),
        (lambda game: Game.restore(game.save()[:-9]), ValueError, "EOF"),
    ],
)
def test_a_bad_move_raises_its_cause_and_changes_nothing(call, error, cause):
    game = Game(SMALL)
    saved = game.save()
    with pytest.raises(error, match=cause):
        call(game)
    assert game.save() == saved
