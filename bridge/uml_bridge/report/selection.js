// What is selected, and its highlights in the text and in the diagram.

const selectionListeners = [];
let selected = null;
let selectedMark = null;
let highlighted = [];

// `mark` is the place in the text to quote. The side that was clicked stays where it is, and the other follows.
function select(item, { mark, from, view } = {}) {
  selected = item?.kind === "end" ? ownerOf(item) : (item ?? null);
  selectedMark = mark ?? (selected && (selected.mark ?? tracedMarks(selected)[0])) ?? null;
  highlight();
  selectionListeners.forEach((listener) => listener());
  if (selectedMark && from !== "text") selectedMark.scrollIntoView({ block: "center" });
  reframe();
  view ??= selected && homeView(selected);
  if (view && selected) reveal(view, from !== "diagram");
}

// A class can be on several diagrams, and is tallest on the one that draws it in full.
function homeView(item) {
  const height = (view) => (view.matches(".shape") ? view.getBBox().height : 0);
  return [...views.get(item.id)].sort((a, b) => height(b) - height(a))[0];
}

function highlight() {
  for (const [element, style] of highlighted) element.classList.remove(style);
  highlighted = [];
  const add = (elements, style) => elements.forEach((element) => highlighted.push([element, style]));
  if (selected) {
    const neighbours = [...selected.needs, ...dependents.get(selected.id).map((other) => other.id)];
    add([...marksOf(selected), ...views.get(selected.id)], "selected");
    add(neighbours.flatMap(views.get).filter((view) => view.matches(".edge, .shape")), "near");
  }
  if (selectedMark) {
    add([selectedMark], "selected");
    add([selectedMark.parentElement], "quoted");
  }
  for (const [element, style] of highlighted) element.classList.add(style);
}

function selectMark(mark, from) {
  select(itemsAt(mark)[0] ?? looseWords(mark.textContent, mark), { mark, from });
}

// Any few words that the reader drags over can become a class.
function draggedWords() {
  const words = getSelection().toString().trim();
  return /^[\p{L}\d][\p{L}\d '’-]{1,58}$/u.test(words) && words.split(" ").length <= 5 ? looseWords(words) : null;
}

function onTextClick(event) {
  if (event.target.closest("button, input, select, form")) return;
  const mark = event.target.closest("mark");
  if (!getSelection().isCollapsed) {
    const words = !(mark && event.detail > 1) && draggedWords();
    if (words) select(words, { from: "text" });
  } else if (mark) selectMark(mark.original ?? mark, mark.original ? "panel" : "text");
}
