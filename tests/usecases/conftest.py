import pytest

from uml_bridge import find_use_cases


@pytest.fixture
def found_in(tmp_path):
    """Finds the use cases of some lines, saved as `backlog.txt`."""

    def find(*lines, **options):
        path = tmp_path / "backlog.txt"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return find_use_cases(path, **options)

    return find
