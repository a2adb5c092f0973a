"""Finds the package that new elements go into."""

from difflib import get_close_matches

from uml_bridge.errors import InputError
from uml_bridge.merging.items import PACKAGES, Inventory, Item
from uml_bridge.uml.ids import derived_id

SEPARATOR = "::"


def package_at(name: str, model: Inventory) -> str:
    """Finds a package by its xmi:id, its qualified name or the end of that. A missing one is added."""
    if name in model.file.by_id:
        if name not in model.items or model.items[name].kind not in PACKAGES:
            raise InputError(f"{name} is no package in {model.file.path}.", hint="Name a package for --into.")
        return name
    paths = {item.id: qualified_name(item, model) for item in model.items.values() if item.kind in PACKAGES}
    steps = [step.strip() for step in name.split(SEPARATOR)]
    for known in range(len(steps), 0, -1):
        if found := _ending_in(SEPARATOR.join(steps[:known]), paths, model):
            return _made(steps[known:], found, model, paths)
    return _made(steps, model.root, model, paths)


def qualified_name(item: Item, model: Inventory) -> str:
    owner = model.items.get(item.owner)
    return item.name if owner is None else f"{qualified_name(owner, model)}{SEPARATOR}{item.name}"


def _ending_in(name: str, paths: dict[str, str], model: Inventory) -> str:
    exact = [key for key, path in paths.items() if path in (name, f"{paths.get(model.root)}{SEPARATOR}{name}")]
    found = exact[-1:] or [key for key, path in paths.items() if path.endswith(SEPARATOR + name)]
    if len(found) > 1:
        choices = ", ".join(sorted(paths[key] for key in found))
        raise InputError(f"{model.file.path} has several packages named '{name}'.", hint=f"Choose from: {choices}.")
    return found[0] if found else ""


def _made(names: list[str], owner: str, model: Inventory, paths: dict[str, str]) -> str:
    """Adds nested packages. Raises if a name looks like an id, or like a typing error for an existing one."""
    known = {model.items[key].name.casefold(): path for key, path in paths.items() if key != model.root}
    for name in names:
        close = get_close_matches(name.casefold(), known, n=1, cutoff=0.8)
        if close or not name or name.startswith("_"):
            hint = f"Did you mean '{known[close[0]]}'? If not, create the package first." if close else ""
            raise InputError(f"{model.file.path} has no package '{name}'.", hint=hint)
        model.put(package := _new_package(name, owner, model))
        owner = package.id
    return owner


def package_apart(name: str, owner: str, model: Inventory) -> Item:
    """The package of this name in `owner`, which may be new, for an element that cannot lie in `owner` itself."""
    present = (item for item in model.named(owner, name) if item.kind in PACKAGES)
    return next(present, None) or _new_package(name, owner, model)


def _new_package(name: str, owner: str, model: Inventory) -> Item:
    identifier = derived_id("Package", owner, name)
    while identifier in model.file.by_id:
        identifier = derived_id(identifier)
    return Item(identifier, "Package", owner, {"name": name})
