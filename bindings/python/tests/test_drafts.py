import pickle

import pytest
from support import TEXTBOOK

import ninefold

RULES = "thermo r1c1 r1c2 r1c3; cage 5 r4c1 r5c1; less r1c1 r1c3"


@pytest.fixture
def draft():
    return ninefold.Draft("." * 35 + "5", constraints=RULES)


def test_a_draft_tells_its_count_candidates_and_spare_parts(draft):
    assert draft.count(50) == ("multiple", 50, False)
    assert ninefold.Draft("1234" + "." * 12).count() == ("multiple", 12, True)
    assert draft.candidates()[:3] == [[1, 2, 3, 4], [2, 3, 4, 5], [3, 4, 5, 6]]
    assert (draft.spare(), draft.clash()) == (["less r1c1 r1c3"], None)
    assert ninefold.solve(draft, columns="spare")["spare"][0] == "less r1c1 r1c3"


def test_a_search_that_gives_up_is_never_silent(draft):
    with pytest.raises(ninefold.PuzzleError, match="gave up"):
        draft.candidates(budget=2)
    with pytest.warns(ninefold.RowWarning, match="whether these are spare"):
        assert draft.spare(budget=2) == []
    with pytest.raises(ninefold.PuzzleError, match="gave up"):
        draft.clash(budget=0)


def test_a_clash_is_named_and_cannot_be_completed():
    broken = ninefold.Draft("1" + "." * 15, constraints="less r4c1 r4c2; even r1c1")
    assert broken.clash() == ["marks 1 r1c1", "even r1c1"]
    with pytest.raises(ValueError, match="cannot be completed"):
        ninefold.Generator(1, draft=broken)
    with pytest.raises(ninefold.PuzzleError, match="no solution"):
        broken.explain()


def test_a_generator_completes_a_draft_or_its_file(draft, tmp_path):
    path = tmp_path / "draft.csv"
    path.write_text(f"puzzle,constraints\n{draft.clues},{RULES}\n")
    generator = ninefold.Generator(1, draft=draft, level="easy")
    puzzle = generator[1]
    assert (puzzle.constraints, puzzle.clues[-1], puzzle.grade.level) == (RULES, "5", "easy")
    assert ninefold.Generator(1, draft=path, level="easy")[1] == puzzle
    assert pickle.loads(pickle.dumps(generator))[1] == puzzle
    with pytest.raises(ValueError, match="would lose the rules"):
        generator.arrays(0, 1)
    assert ninefold.Generator(1, draft="1234" + "." * 12).arrays(0, 3)[0].shape == (3, 16)


def test_a_draft_is_explained_drawn_linked_and_pickled(draft):
    explained = ninefold.Draft("123" + "." * 13).explain()
    assert (len(explained.steps), explained.entries[:5]) == (1, "1234.")
    assert explained.text.startswith("Logic stops here")
    assert "(Draft)" in draft.svg()
    assert draft.png(dpi=30).startswith(b"\x89PNG")
    assert ninefold.Draft(draft.link(title="Mine")).candidates() == draft.candidates()
    assert pickle.loads(pickle.dumps(draft)) == draft
    assert ninefold.Draft(ninefold.Puzzle(TEXTBOOK)).count() == ("unique", 1, True)


def test_what_is_not_one_grid_is_refused():
    with pytest.raises(ninefold.PuzzleError, match="several grids"):
        ninefold.Draft([TEXTBOOK, TEXTBOOK])
    with pytest.raises(ninefold.PuzzleError, match="cage 99"):
        ninefold.Draft(TEXTBOOK, constraints="cage 99 r1c1 r1c2")
