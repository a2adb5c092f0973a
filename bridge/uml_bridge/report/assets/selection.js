// One selection, shown in the text, the diagram, the lists and the inspector.

let cameFrom = null; // where Escape leads from the inspector

function select(item, { place = 0, scrolls = true, reveals = true, zooms = true } = {}) {
  [selected, selectedPlace] = [wholeOf(item), place];
  if (selected?.id && reveals) revealItem(selected, { zooms });
  showSelection();
  if (selected && scrolls) scrollToPlace(placesOf(selected)[selectedPlace]);
}

function showSelection() {
  if (selected?.place && !selected.place.isConnected) selected = null; // the text was redrawn
  if (selected) selectedPlace = Math.max(0, Math.min(selectedPlace, placesOf(selected).length - 1));
  markSelection();
  markDiagram();
  markEntries();
  showInspector();
  showGuide();
}

function stepPlace(by) {
  const count = selected ? placesOf(selected).length : 0;
  if (count > 1) select(selected, { place: (selectedPlace + by + count) % count, reveals: false });
}

// Delete acts only on what has the focus, and is seen to be selected.
function removeIfSelected(item) {
  if (item && item === selected && offersFor(item).some((offer) => offer.do === "reject")) decide({ do: "reject", id: item.id });
}

function enterInspector() {
  cameFrom = document.activeElement;
  if (selected) inspector.focus();
}

function leaveInspector() {
  if (cameFrom?.isConnected) cameFrom.focus({ preventScroll: true });
  else focusPart(selected && partOf(selected));
}

const hasName = (item) => [...CLASSIFIERS, ...MEMBERS, "association"].includes(item.kind);

function editName() {
  const input = inspector.querySelector("input.rename");
  input?.focus();
  input?.select();
}
