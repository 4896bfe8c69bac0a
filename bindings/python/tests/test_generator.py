import datetime
import itertools
import pickle

import numpy as np
import pytest
from support import TEXTBOOK, as_text

import ninefold
from ninefold import Generator, Puzzle

REQUESTS = [
    ({}, ""),
    ({"level": {"easy": 2, "hard": 1}}, "--level easy=2,hard=1"),
    ({"clues": (30, 32), "symmetry": "rotational"}, "--clues 30..32 --symmetry rotational"),
    ({"effort": {(300, 400): 2, (900, None): 1}}, "--effort 300..400=2,900.."),
    ({"clues": range(26, 29), "minimal": True}, "--clues 26..28 --minimal"),
    ({"se": (4.2, None)}, "--se 4.2.."),
    ({"size": 4}, "--size 4"),
    ({"boxes": (3, 2), "variant": "x"}, "--boxes 3x2 --variant x"),
    ({"size": 7, "variant": "jigsaw"}, "--size 7 --variant jigsaw"),
    ({"variant": "thermo", "designed": True}, "--variant thermo --designed"),
    ({"size": 25, "level": "easy"}, "--size 25 --level easy"),
    *(
        ({"variant": name, "level": "easy"}, f"--variant {name} --level easy")
        for name in ("samurai", "killer", "windoku", "thermo", "sukaku")
    ),
]


@pytest.mark.parametrize(("options", "flags"), REQUESTS)
def test_the_puzzles_are_the_commands(command, options, flags):
    generator = pickle.loads(pickle.dumps(Generator("a", start=2, count=3, **options)))
    expected, table = command(f"generate --seed a --start 2 -n 3 {flags}"), generator.table()
    assert as_text(table) == expected
    assert [str(puzzle) for puzzle in generator] == expected["puzzle"]
    assert generator[-1].grade == (int(expected["effort"][2]), expected["level"][2])
    assert pickle.loads(pickle.dumps(generator[0])) == generator[0] != generator[1]
    if options.get("variant") not in ("jigsaw", "killer", "thermo", "sukaku"):
        puzzles, solutions = generator.arrays()
        assert (puzzles == table["puzzle"]).all() and (solutions == table["solution"]).all()
        assert generator.arrays(1, 1)[0].shape == (0, puzzles.shape[1])
    for again in (table, generator[:]):
        assert ninefold.grade(again).strings("effort") == expected["effort"]


def test_shards_share_nothing_and_add_up():
    generator = Generator(1, count=103)
    shards = [list(generator.batches(10, shard=(rank, 3), threads=rank + 1)) for rank in range(3)]
    in_turn = [batch[0] for turn in itertools.zip_longest(*shards) for batch in turn if batch]
    assert (np.concatenate(in_turn) == generator.arrays()[0]).all()
    assert in_turn[0].flags.writeable


def test_a_mix_keeps_its_rules_and_levels_out_of_reach_are_refused():
    mix = Generator(1, variant="x+anti-king", level="easy", count=1)
    assert "anti-king" in mix.table().strings("constraints")[0]
    with pytest.raises(ValueError, match="would lose the rules"):
        mix.arrays()
    assert Generator(1, variant="killer", size=4).reachable_levels() == ["easy", "medium"]
    with pytest.raises(ValueError, match="does not reach hard"):
        Generator(1, variant="killer", size=4, level="hard")


def test_a_seed_is_its_text():
    assert Generator(datetime.date(2027, 1, 1))[0] == Generator("2027-01-01")[0]
    assert Generator(np.int64(42))[np.int32(1)] == Generator("42")[1] != Generator("042")[1]


def test_excluded_puzzles_are_replaced_after_pickling_too():
    usual = Generator(1)[:3]
    generator = Generator(1, exclude=ninefold.disguise(usual[1], seed=5))
    fresh = pickle.loads(pickle.dumps(generator))[:3]
    assert [a == b for a, b in zip(usual, fresh, strict=True)] == [True, False, True]


def test_a_puzzle_explains_and_draws_itself():
    puzzle = Puzzle(TEXTBOOK)
    assert puzzle == Puzzle(np.asarray(puzzle).reshape(9, 9)) == Puzzle(puzzle.drawing())
    assert sum(len(step["place"]) for step in puzzle.explain()) == TEXTBOOK.count(".")
    assert puzzle.rate()[::3] == (1.2, "hidden-single")
    assert puzzle.hint()["hint"] == "step" and puzzle.hint(puzzle.solution)["hint"] == "solved"
    assert puzzle.hint("531" + TEXTBOOK[3:])["text"] == "The 1 in r1c3 is wrong."
    assert puzzle._repr_svg_().count("<text") == 30 and puzzle.png(dpi=20).startswith(b"\x89PNG")
    assert eval(repr(puzzle)) == puzzle


def test_hints_and_steps_can_be_in_another_language():
    puzzle = Puzzle("1..4....2..3.3.2")
    assert "Suche" in puzzle.hint(language="de")["stages"][0]
    assert "r1c2" in puzzle.hint("13.4....2..3.3.2", language="fr")["text"]
    assert "wrong" not in puzzle.hint("13.4....2..3.3.2", language="fr")["text"]
    assert puzzle.explain(language="nl")[0]["place"] == puzzle.explain()[0]["place"]
    assert puzzle.explain(language="nl")[0]["text"] != puzzle.explain()[0]["text"]
    with pytest.raises(ValueError, match="not a language"):
        puzzle.hint(language="German")


def test_a_generator_keeps_its_threads():
    generator = pickle.loads(pickle.dumps(Generator(1, threads=1)))
    assert generator[:3] == Generator(1)[:3] and "threads=1" in repr(generator)
    with pytest.raises(ValueError, match="threads must be at least 1"):
        Generator(1, threads=0)
