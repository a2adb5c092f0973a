"""`uml-bridge corpus prefill` and `corpus check`."""

from pathlib import Path
from typing import Annotated

import typer

from uml_bridge.cli import options
from uml_bridge.cli.console import complain, say, say_as_file
from uml_bridge.cli.options import ReadingOptions
from uml_bridge.cli.output_options import with_options
from uml_bridge.errors import OutputError

app = typer.Typer(help="Work with labelled texts.", no_args_is_help=True)


@app.command()
@with_options("reading", ReadingOptions, without=["decisions", "detail"])
def prefill(
    specs: Annotated[list[Path], typer.Argument(metavar="SPEC...", help="Documents, or - for standard input.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A .txt file for the corpus markup, or .jsonl for Prodigy. Else it prints."),
    ] = None,
    *,
    reading: ReadingOptions,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a text with the labels that a conversion finds, to correct and train on."""
    from uml_bridge.commands.extract import extract_documents
    from uml_bridge.commands.outputs import check_files
    from uml_bridge.commands.prefill import Prefilled, prefilled, prodigy_task
    from uml_bridge.corpus.markup import markup_of
    from uml_bridge.documents.files import with_their_documents
    from uml_bridge.files import saving

    if out and out.suffix.lower() not in (".txt", ".jsonl"):
        raise OutputError(f"'train' would not read {out} as labels.", hint="End its name with .txt or .jsonl.")
    if reading.labels and out and out.suffix.lower() == ".jsonl":
        raise OutputError("--labels gives the corpus markup only.", hint="End the name after --out with .txt.")
    if out:
        check_files([out], inputs=[*with_their_documents(specs), *filter(None, [reading.labels])], overwrite=overwrite)
    options.refuse_sentence(specs)
    done = extract_documents(specs, reading.settings(detail="full"))
    extraction, lexicon = done.extraction, done.text.rulebook.lexicon
    for warning in extraction.warnings if reading.labels else ():
        complain(f"Warning: {warning}")
    labelled = Prefilled(done.labels, []) if done.labels else prefilled(extraction, lexicon)
    if labelled.left_out:
        complain(f"Warning: found no words to label for {', '.join(labelled.left_out)}.")
    if out is None:
        say_as_file(markup_of(labelled.text).removesuffix("\n"))
        return
    is_prodigy = out.suffix.lower() == ".jsonl"
    content = prodigy_task(labelled.text, extraction, lexicon) if is_prodigy else markup_of(labelled.text)
    saving.make_folders([out])
    saving.save({out: content.encode()})
    say(f"Wrote {out} with {len(labelled.text.labels)} labels. Correct them before you train.")


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="DATA...", help="Labelled texts, or folders of them.")],
    doubts: Annotated[bool, typer.Option("--doubts", help="Also list what is often a slip but can be right.")] = False,
) -> None:
    """Check labelled texts. Exits with 1 if one has a fault."""
    from uml_bridge.corpus import checker
    from uml_bridge.corpus.splits import read_split

    split = read_split(paths)
    texts = [*split.training, *split.validation]
    faults = [fault for text in texts for fault in checker.faults(text)]
    for line in (*faults, *(doubt for text in texts if doubts for doubt in checker.doubts(text))):
        say(line)
    words = sum(len(text.text.split()) for text in texts)
    say(f"{len(texts)} texts ({len(split.validation)} for validation), {words} words, {len(faults)} faults.")
    raise typer.Exit(bool(faults))
