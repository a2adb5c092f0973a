from functools import partial

import pytest

import uml_bridge
from awkward.tiny import TEXT, files_in, members, written
from documents import writers
from uml_bridge import BridgeError, Outputs, convert
from uml_bridge.xmi.parsing import DEEPEST

USES = {
    "validate": uml_bridge.validate,
    "describe": uml_bridge.describe,
    "diff": lambda model: uml_bridge.diff(model, model),
    "export": partial(
        uml_bridge.export, outputs=Outputs(ecore="m.ecore", svg="m.svg", json="m.json", plantuml="m.puml")
    ),
    "merge": lambda model: convert("spec.txt", outputs=Outputs(xmi=model)),
}


def model_in_packages(depth):
    written("spec.txt")
    opening = "".join(f'<packagedElement xmi:type="uml:Package" xmi:id="p{at}" name="p{at}">' for at in range(depth))
    return written(
        "m.uml",
        '<uml:Model xmi:version="20131001" xmlns:xmi="http://www.omg.org/spec/XMI/20131001" '
        f'xmlns:uml="http://www.eclipse.org/uml2/5.0.0/UML" xmi:id="m" name="m">{opening}'
        f'<packagedElement xmi:type="uml:Class" xmi:id="c" name="Customer"/>{"</packagedElement>" * depth}</uml:Model>',
    )


def test_every_command_reads_a_model_that_is_almost_too_deep():
    model = model_in_packages(DEEPEST - 6)
    results = {name: use(model) for name, use in USES.items()}
    assert "Customer" in files_in()["m.puml"].decode()
    assert (results["merge"].differs, results["validate"], uml_bridge.validate(model)) == (True, [], [])


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("depth", [DEEPEST, 250, 20_000])
def test_a_deeper_model_is_refused(use, depth):
    model = model_in_packages(depth)
    before = files_in()
    with pytest.raises(BridgeError, match=r"m\.uml is nested more than 100 deep"):
        USES[use](model)
    assert files_in() == before


def deep_word(depth):
    body = f"{'<w:customXml>' * depth}<w:p><w:r><w:t>{TEXT}</w:t></w:r></w:p>{'</w:customXml>' * depth}"
    return writers.zipped({"word/document.xml": f"<w:document {writers.W}><w:body>{body}</w:body></w:document>"})


def deep_reqif(depth):
    flat = writers.as_reqif([("requirement", "R1", TEXT, [])])
    return flat.replace("<xhtml:div>", "<xhtml:div>" * depth).replace("</xhtml:div>", "</xhtml:div>" * depth)


@pytest.mark.parametrize(
    ("name", "write"),
    [("a.docx", deep_word), ("a.reqif", deep_reqif), ("a.html", lambda depth: "<html>" + "<div>" * depth + TEXT)],
)
def test_a_deep_document_is_read_or_refused(name, write):
    assert members(convert(written(name, write(200))).model) == {"Customer": ["name"], "Order": ["date"]}
    with pytest.raises(BridgeError, match=f"{name} .*(depth|too deeply)"):
        convert(written(name, write(20_000)))


@pytest.mark.parametrize("option", ["rules", "decisions"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("reject: " + "[" * 100 + "]" * 100, "nested more than 30 deep"),
        ("reject:\n" + "- " * 100_000 + "x", "nested more than 30 deep"),
        ("".join(f"{' ' * depth}a:\n" for depth in range(500)), "nested more than 30 deep"),
        ("reject: &itself [*itself]", r"ours\.yaml:1:"),
        ("{[a, [b]]: c}", "not readable as YAML|Expected sections"),
        ("reject: !!bool perhaps", "not readable as YAML|one name is expected"),
        ("%YAML 1.7\n---\n", "not readable as YAML"),
    ],
    ids=range(7),
)
def test_deep_or_odd_yaml_is_refused(option, content, message):
    file = written("ours.yaml", content)
    with pytest.raises(BridgeError, match=message):
        convert(written("spec.txt"), **{option: [file] if option == "rules" else file})


def test_aliases_that_double_are_never_spelt_out():
    doubling = "".join(f", &a{at + 1} [*a{at}, *a{at}]" for at in range(60))
    with pytest.raises(BridgeError, match="no valid multiplicity"):
        convert(written("spec.txt"), decisions=written("ours.yaml", f"multiplicity: {{Order: [&a0 [x]{doubling}]}}"))
