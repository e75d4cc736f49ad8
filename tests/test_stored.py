"""A stored format reads its own version and the older ones, and refuses the later ones."""

import pytest

from solver.errors import InputError
from solver.stored import StoredFormat

FORMAT = StoredFormat("shopping list", 3)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_reader_is_told_the_version(tmp_path, version):
    title = f"# lettrier shopping list {version}"
    (tmp_path / "list").write_text(f"{title}\nthé\n", "utf-8")
    assert FORMAT.is_title(title)
    assert FORMAT.version_of(title) == version
    assert FORMAT.read_with_version(str(tmp_path / "list")) == (version, ["thé"])


def test_a_file_without_a_title_is_of_the_first_version(tmp_path):
    (tmp_path / "list").write_text("# lettrier jarnac 7\nthé\n", "utf-8")
    assert FORMAT.read_with_version(str(tmp_path / "list")) == (1, ["# lettrier jarnac 7", "thé"])


@pytest.mark.parametrize("version", ["4", "10", "3.1", "0", "9" * 5000])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(InputError, match="needs a newer Lettrier"):
        FORMAT.version_of(f"# lettrier shopping list {version}")
