"""Builds the Papyrus jar, its update site and the Modelio module into the Python package, which ships them.

Needs a JDK and any Eclipse to compile against. What is committed comes from those that .ci/install-plugins installs.
"""

import argparse
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent / "bridge" / "uml_bridge" / "__init__.py"  # read as text, so that it need not be installed
(VERSION,) = re.findall(r'^__version__ = "(.*)"', PACKAGE.read_text(encoding="utf-8"), re.MULTILINE)
SHIPPED = PACKAGE.parent / "plugins" / "built"
DEBIAN_ECLIPSE = Path("/usr/lib/eclipse")
DEBIAN_SWT = Path("/usr/share/java/swt4.jar")

Files = dict[str, bytes]

_PLATFORM = re.compile(r"org\.eclipse\.(core|e4|emf\.(common|ecore)|equinox|jface|osgi|swt|text|ui)[._]|org\.osgi\.")


class BuildError(Exception):
    pass


def platform_jars(eclipse: Path) -> list[Path]:
    """The Eclipse platform's jars and no others, so that no Papyrus class can slip in."""
    folders = (eclipse / "plugins", eclipse / "Contents" / "Eclipse" / "plugins")
    jars = sorted(jar for folder in folders for jar in folder.glob("*.jar") if _PLATFORM.match(jar.name))
    if not any(jar.name.startswith("org.eclipse.ui.ide_") for jar in jars):
        raise BuildError(f"There is no Eclipse in {eclipse}. Pass --eclipse with the folder of Papyrus or Eclipse.")
    return [*jars, DEBIAN_SWT] if eclipse == DEBIAN_ECLIPSE else jars


def compile_java(folders: Iterable[Path], classpath: Sequence[Path], out: Path, *, strict: bool = True) -> None:
    if (javac := shutil.which("javac")) is None:
        raise BuildError("javac was not found. Install a JDK at least as new as the Java that your Eclipse needs.")
    sources = sorted(source for folder in folders for source in folder.rglob("*.java"))
    out.mkdir(parents=True, exist_ok=True)
    options = ["--release", "11", "-encoding", "UTF-8", "-proc:none", "-Xlint:all", "-d", out]
    if strict:
        options.append("-Werror")
    arguments = [*options, "-classpath", os.pathsep.join(map(str, [out, *classpath])), *sources]
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "arguments")  # Windows limits the length of a command line
        listing.write_text("\n".join('"' + str(one).replace("\\", "/") + '"' for one in arguments))
        done = subprocess.run([javac, f"@{listing}"], capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise BuildError(done.stdout + done.stderr)


def files_in(folder: Path, values: Mapping[str, str] | None = None) -> Files:
    """Each ${name} that `values` has is filled in."""
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    for name, value in (values or {}).items():
        files = {path: data.replace(f"${{{name}}}".encode(), value.encode()) for path, data in files.items()}
    return files


def zipped(files: Files) -> bytes:
    """The same bytes with any zlib, as nothing is compressed. Java's stream reader wants the manifest first."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files, key=lambda name: (name != "META-INF/MANIFEST.MF", name)):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def classes_of(packages: Iterable[str], classes: Path) -> Files:
    prefixes = tuple(f"umlbridge/{package}/" for package in ("core", "dialogs", *packages))
    return {name: data for name, data in files_in(classes).items() if name.startswith(prefixes)}


def papyrus(classes: Path) -> Files:
    values = {"project.version": VERSION}
    resources = files_in(HERE / "papyrus" / "resources", values)
    licence = {"META-INF/LICENSE": (HERE.parent / "LICENSE").read_bytes()}
    bundle = zipped(resources | licence | classes_of(["papyrus"], classes))
    feature = zipped({"feature.xml": files_in(HERE / "papyrus" / "site", values)["feature.xml"]})
    required = re.findall(r"org\.eclipse\.[\w.]+", resources["META-INF/MANIFEST.MF"].decode())
    values |= {
        "bundle.checksum": hashlib.sha256(bundle).hexdigest(),
        "feature.checksum": hashlib.sha256(feature).hexdigest(),
        "bundle.requirements": "".join(
            f'<required namespace="osgi.bundle" name="{name}" range="0.0.0"/>' for name in required
        ),
    }
    site = files_in(HERE / "papyrus" / "site", values)
    del site["feature.xml"]
    site[f"plugins/umlbridge.papyrus_{VERSION}.jar"] = bundle
    site[f"features/umlbridge.papyrus.feature_{VERSION}.jar"] = feature
    return {f"umlbridge.papyrus_{VERSION}.jar": bundle, f"umlbridge.papyrus-site_{VERSION}.zip": zipped(site)}


def modelio(classes: Path) -> Files:
    module = files_in(HERE / "modelio" / "resources", {"project.version": VERSION})
    module["LICENSE"] = (HERE.parent / "LICENSE").read_bytes()
    module["lib/umlbridge.jar"] = zipped(classes_of(["modelio"], classes))
    folders = {"UmlBridge/": b"", "UmlBridge/lib/": b""}
    return {f"UmlBridge_{VERSION}.jmdac": zipped(folders | {f"UmlBridge/{name}": one for name, one in module.items()})}


def build(eclipse: Path, out: Path) -> list[Path]:
    jars = platform_jars(eclipse)
    strict = eclipse == DEBIAN_ECLIPSE  # what a later Eclipse deprecates must not stop its user's build
    with tempfile.TemporaryDirectory() as scratch:
        classes = Path(scratch)
        compile_java([HERE / "core" / "src"], [], classes)  # alone, to prove that it needs no host
        compile_java([HERE / "dialogs" / "src", HERE / "papyrus" / "src"], jars, classes, strict=strict)
        compile_java([HERE / "modelio" / "declarations", HERE / "modelio" / "src"], jars, classes, strict=strict)
        products = papyrus(classes) | modelio(classes)
    out.mkdir(parents=True, exist_ok=True)
    for earlier in (*out.glob("umlbridge.papyrus*"), *out.glob("UmlBridge_*.jmdac")):
        earlier.unlink()
    for name, data in products.items():
        (out / name).write_bytes(data)
    return [out / name for name in products]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--eclipse", type=Path, default=DEBIAN_ECLIPSE, help="a Papyrus or Eclipse installation")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="where the three files go")
    options = parser.parse_args()
    try:
        print(*build(options.eclipse, options.out), sep="\n")
    except BuildError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
