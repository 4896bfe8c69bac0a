import ninefold


def test_a_picture_is_read_as_any_file(tmp_path):
    puzzle, path = ninefold.Generator(1)[0], tmp_path / "photo.png"
    path.write_bytes(puzzle.png(dpi=60))
    assert ninefold.read(path).strings("puzzle") == [str(puzzle)]
    assert list(ninefold.grade(path)["effort"]) == [puzzle.grade.effort]
