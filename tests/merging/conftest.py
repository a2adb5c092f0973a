import pytest

from merging.modeller import Modeller
from merging.texts import SHOP, converted


@pytest.fixture
def user(tmp_path):
    """Someone who has just converted SHOP."""
    return Modeller(converted(SHOP, tmp_path / "shop.uml"))
