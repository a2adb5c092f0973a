"""What is timed, by part. Each entry makes its job from the inputs of one size."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from timing.inputs import WRITERS, Inputs, project_files
from timing.running import BRIDGE, HERE, Job

Maker = Callable[[Inputs], Job]

HELP = "`--help`"
CONVERT = "`convert --xmi`"
PARAGRAPH = "merging one new paragraph into that model"
BASELINE = "baseline"
TAPI_PLAIN, TAPI_MERGE = "the page to a new model", "the page into TapiEth"
BATCH = "`convert --each --xmi`"

WATCHED = (sys.executable, HERE / "watched.py")
TAPI = HERE.parents[3] / "shared/eclipse/samples/papyrus/tapi"
_TO_UML = ("--xmi", "model.uml")
_FORMATS = {
    "`--flavour modelio`": ("--xmi", "out.xmi", "--flavour", "modelio"),
    **{f"`--{name}`": (f"--{name}", f"out.{name}") for name in ("ecore", "plantuml", "mermaid", "svg", "png", "json")},
}
_API = "import sys, uml_bridge; uml_bridge.convert(sys.argv[1], outputs=uml_bridge.Outputs(xmi='model.uml'))"


@dataclass(frozen=True)
class Part:
    title: str
    unit: str  # of its sizes
    jobs: dict[str, Maker]
    sizes: tuple[int, ...] = ()  # where they are not the user's to choose
    untagged: frozenset[str] = field(default_factory=frozenset)  # the jobs that must not load the tagger
    needs: Path = HERE
    largest: dict[str, int] = field(default_factory=dict)  # for the jobs that the product refuses beyond some size


def _bridge(*arguments: str | Path, **options: object) -> Job:
    return Job([*BRIDGE, *arguments], **options)


def _convert(*options: str) -> Maker:
    return lambda given: _bridge("convert", given.text, *options)


def _read(suffix: str) -> Maker:
    return lambda given: _bridge("convert", given.document(suffix), *_TO_UML)


def _revise(given: Inputs, *options: str) -> Job:
    return _bridge("convert", given.revision, *_TO_UML, *options, files=given.converted)


def _export(suffix: str, *options: str) -> Maker:
    return lambda given: _bridge("export", given.model.with_suffix(suffix), *options)


def _into_tapi(given: Inputs) -> Job:
    files = [path for path in TAPI.iterdir() if path.is_file()]
    return _bridge("convert", given.page, "--xmi", "TapiEth.uml", files=files, is_repeated=True)


def _prefixed(prefix: str, makers: dict[str, Maker]) -> dict[str, Maker]:
    return {f"`{prefix} {name[1:]}": maker for name, maker in makers.items()}


_OF_MODELS: dict[str, Maker] = {
    "`export --xmi`": _export(".uml", "--xmi", "out.uml"),
    **_prefixed("export", {name: _export(".uml", *options) for name, options in _FORMATS.items()}),
    "`export` from Modelio's `.xmi`": _export(".xmi", "--xmi", "out.uml", "--no-diagram"),
    "`export` from `.ecore`": _export(".ecore", "--xmi", "out.uml", "--no-diagram"),
    "`describe`": lambda given: _bridge("describe", given.model),
    "`validate`": lambda given: _bridge("validate", given.model),
    "`diff`": lambda given: _bridge("diff", given.model, given.edited_model, exit_code=1),
    "`diff --mark`": lambda given: _bridge("diff", given.model, given.edited_model, "--mark"),
}

PARTS = {
    "help": Part("Help", "", {HELP: lambda _: _bridge("--help")}, sizes=(0,), untagged=frozenset({HELP})),
    "convert": Part(
        "Beside the baseline",
        "words",
        {
            CONVERT: lambda given: _bridge("convert", given.text, *_TO_UML, is_repeated=given.size <= 400),
            PARAGRAPH: lambda given: _bridge(
                "convert", given.small_revision, *_TO_UML, "--yes", files=given.converted_with_cache
            ),
            BASELINE: lambda given: Job(
                [sys.executable, HERE.parent / "baseline.py", given.text], is_repeated=given.size <= 400
            ),
        },
    ),
    "outputs": Part(
        "Other outputs",
        "words",
        {
            "`convert`, printing": _convert(),
            "`convert --xmi --detail full`": _convert(*_TO_UML, "--detail", "full"),
            **_prefixed("convert", {name: _convert(*options) for name, options in _FORMATS.items()}),
            "`convert --report`": _convert("--report", "out.html"),
        },
    ),
    "formats": Part(
        "Other input formats", "words", {f"`convert` from `{suffix}`": _read(suffix) for suffix in WRITERS}
    ),
    "commands": Part(
        "Other commands on a text",
        "words",
        {
            "merging a revision": lambda given: _revise(given, "--yes"),
            "the plugin's preview": lambda given: _revise(given, "--events", "--dry-run"),
            "the plugin's apply": lambda given: _revise(given, "--events", "--expect", given.token, "--yes"),
            "`explain`": lambda given: _bridge("explain", given.text),
            "`steps --xmi`": lambda given: _bridge("steps", given.procedure, *_TO_UML),
            "`usecases --xmi`": lambda given: _bridge("usecases", given.backlog, *_TO_UML),
            "merging a revised backlog": lambda given: _bridge(
                "usecases", given.revised_backlog, *_TO_UML, files=given.use_cases
            ),
            "`uml_bridge.convert`": lambda given: Job([sys.executable, "-c", _API, given.text]),
        },
    ),
    "models": Part(
        "Commands on a model",
        "classes",
        {
            **_OF_MODELS,
            "merging a page": lambda given: _bridge("convert", given.page, *_TO_UML, files=project_files(given.model)),
        },
        untagged=frozenset(_OF_MODELS),
        largest={"`export --png`": 1_000},  # no text in such a picture could be read
    ),
    "tapi": Part(
        "The largest TAPI model",
        "words",
        {TAPI_PLAIN: lambda given: _bridge("convert", given.page, *_TO_UML, is_repeated=True), TAPI_MERGE: _into_tapi},
        sizes=(400,),
        needs=TAPI,
    ),
    "batch": Part(
        "A folder, with one damaged file",
        "texts",
        {BATCH: lambda given: Job([*WATCHED, "convert", given.batch, "--each", "--xmi", "models"], exit_code=2)},
    ),
}
