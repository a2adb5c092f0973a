"""The real tools that read our output. `.ci/install-formats` installs them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from lxml import etree, html

from installed import require

HERE = Path(__file__).parent
MERMAID_BUNDLES = HERE.parents[1] / "build" / "mermaid"
EMF_JARS = [Path(f"/usr/share/java/eclipse-emf-{part}.jar") for part in ("common", "ecore", "ecore-xmi")]


def output_of(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def drawn_by_plantuml(tmp_path):
    """Gives the texts in the picture of each source."""
    require(shutil.which("plantuml") and shutil.which("dot"), "PlantUML and Graphviz", "formats")

    def draw(*sources):
        paths = [tmp_path / f"{at}.puml" for at in range(len(sources))]
        for path, source in zip(paths, sources, strict=True):
            path.write_text(source, encoding="utf-8")
        output_of("plantuml", "-charset", "UTF-8", "-tsvg", *paths)
        # PlantUML copies its source into a comment, which is not always well-formed.
        pictures = [etree.parse(path.with_suffix(".svg"), etree.XMLParser(recover=True)) for path in paths]
        return [["".join(text.itertext()).strip() for text in picture.iter("{*}text")] for picture in pictures]

    return draw


@pytest.fixture(params=["11.12.0", "13.0.0"])
def drawn_by_mermaid(request, tmp_path):
    """Gives the texts in the picture of each source, or the parser's error."""
    bundle = MERMAID_BUNDLES / f"{request.param}.js"
    require(shutil.which("chromium") and bundle.is_file(), f"Chromium and Mermaid {request.param}", "formats")

    def draw(*sources):
        shutil.copy(HERE / "mermaid.html", tmp_path)
        shutil.copy(bundle, tmp_path / "mermaid.js")
        (tmp_path / "sources.js").write_text(f"const sources = {json.dumps(sources)};")
        options = ("--headless", "--no-sandbox", "--disable-background-networking", "--virtual-time-budget=200000")
        profile = f"--user-data-dir={tmp_path / 'profile'}"
        page = output_of("chromium", *options, profile, "--dump-dom", (tmp_path / "mermaid.html").as_uri())
        return json.loads(html.fromstring(page).get_element_by_id("result").text)

    return draw


@pytest.fixture
def faults_by_emf(tmp_path):
    """Gives EMF's errors and warnings about `.ecore` files."""
    require(shutil.which("javac") and all(jar.is_file() for jar in EMF_JARS), "a JDK and EMF", "formats")

    def check(*contents):
        paths = [tmp_path / f"{at}.ecore" for at in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        classpath = os.pathsep.join(map(str, EMF_JARS))
        return output_of("java", "-cp", classpath, HERE / "ValidateEcore.java", *paths).splitlines()

    return check
