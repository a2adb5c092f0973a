"""Runs the JUnit tests of plugin-java/core."""

import os
import re
import subprocess
from pathlib import Path

import pytest

CORE = Path(__file__).parents[2] / "plugin-java" / "core"


@pytest.fixture(scope="module")
def classpath(builder, junit, tmp_path_factory):
    classes = tmp_path_factory.mktemp("core")
    api, runner = junit
    builder.compile_java([CORE / "src", CORE / "test"], api, classes)
    return os.pathsep.join(map(str, [classes, *api, *runner]))


@pytest.mark.parametrize("source", sorted(CORE.glob("test/**/*Test.java")), ids=lambda source: source.stem)
def test_the_junit_tests_pass(source, classpath, environment):
    launcher = ["java", "-XX:TieredStopAtLevel=1", "-cp", classpath, "org.junit.platform.console.ConsoleLauncher"]
    command = [*launcher, "--select-class", f"umlbridge.core.{source.stem}", "--disable-ansi-colors"]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=300, check=False)
    counts = {outcome: int(count) for count, outcome in re.findall(r"(\d+) tests (\w+)", done.stdout)}
    assert done.returncode == 0, done.stdout + done.stderr
    assert counts["successful"] == counts["found"] >= source.read_text(encoding="utf-8").count("Test\n") > 0
