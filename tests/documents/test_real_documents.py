"""Specifications as they are published, which are no part of the project."""

import subprocess
import sys

import pytest
from lxml import etree

from uml_bridge.documents.reading import read_documents
from uml_bridge.errors import InputError

MAIN_CONCEPTS = {
    "dii.htm": {"InformationResource", "XMLRegistry"},
    "hats.pdf": {"Application", "TargetFile"},
    "home-1.3.pdf": {"Thermostat", "Humidistat"},
    "keepass.pdf": {"Entry", "Group"},
    "library.pdf": {"Patron"},
    "nenios.html": {"Child", "Classroom"},
    "qheadache.pdf": {"Block"},
    "themas.pdf": {"Thermostat"},
}
FURNITURE = {"Section", "Figure", "Requirement", "Version", "Appendix", "Chapter", "SRS"}


@pytest.mark.parametrize("name", MAIN_CONCEPTS)
def test_a_real_specification_gives_a_valid_model_of_its_domain(shared, run, tmp_path, name):
    assert run("convert", shared / "documents" / name, "--xmi", "out.uml").returncode == 0
    check = [sys.executable, shared / "yardstick" / "check.py", tmp_path / "out.uml"]
    assert subprocess.run(check, capture_output=True, check=False).returncode == 0
    classes = set(etree.parse(tmp_path / "out.uml").xpath("//*[@*='uml:Class']/@name"))
    assert (MAIN_CONCEPTS[name] - classes, FURNITURE & classes) == (set(), set())


def test_a_real_old_word_file_is_refused(shared):
    with pytest.raises(InputError, match=r"save it as \.docx"):
        read_documents([shared / "documents" / "e-store.doc"])
