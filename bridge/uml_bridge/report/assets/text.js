// The document: its marks, the reader's own selection of words, and moving through both by keyboard.

const text = byId("text");
const SHOWN_KINDS = { class: "class", attribute: "attribute", association: "link", operation: "operation", literal: "value", number: "number", "near miss": "left out" };
let shownDigest, marksAt, sentencesAt;

function showText() {
  if (shownDigest !== view.text_digest) {
    const [top, hadFocus] = [text.scrollTop, text.contains(document.activeElement)];
    text.innerHTML = view.text; // Python has escaped it
    text.scrollTop = top;
    if (hadFocus) text.focus({ preventScroll: true });
    shownDigest = view.text_digest;
    marksAt = groupedBy(all(text, "mark"), (mark) => [Number(mark.dataset.m)]);
    sentencesAt = groupedBy(all(text, "[data-s]"), (sentence) => [sentence.dataset.s]);
  }
  for (const [number, marks] of marksAt) {
    const item = itemsAtMark.get(number)?.[0];
    const shown = item?.cues.includes(number) && item.kind !== "generalization" ? "number" : (item?.kind ?? "");
    for (const mark of marks) if (mark.dataset.shown !== shown) mark.dataset.shown = shown;
  }
}

const itemAt = (mark) => wholeOf(itemsAtMark.get(Number(mark?.dataset.m))?.[0]);
const sentenceOf = (element) => element?.closest("[data-s]");

// The first of its marks in each sentence.
function placesOf(item) {
  if (item.place) return [item.place];
  const numbers = [item, ...item.ends.map((id) => items.get(id))].flatMap((one) => one.marks).sort((a, b) => a - b);
  const marks = numbers.flatMap((number) => marksAt.get(number) ?? []);
  return [...groupedBy(marks, (mark) => [sentenceOf(mark).dataset.s]).values()].map(([first]) => first);
}

function markSelection() {
  for (const one of all(text, ".selected, .quoted")) one.classList.remove("selected", "quoted");
  if (!selected) return;
  for (const number of [...selected.marks, ...selected.cues]) for (const mark of marksAt.get(number) ?? []) mark.classList.add("selected");
  for (const part of partsOf(placesOf(selected)[selectedPlace])) part.classList.add("quoted");
}

// The sentence around a place, or the passage if that was not read.
const partsOf = (place) => (place ? (sentencesAt.get(sentenceOf(place)?.dataset.s) ?? [place]) : []);

function scrollToPlace(place) {
  if (!place || text.hidden) return;
  const [box, frame] = [(sentenceOf(place) ?? place).getBoundingClientRect(), text.getBoundingClientRect()];
  if (box.top < frame.top || box.bottom > frame.bottom) place.scrollIntoView({ block: "center" });
}

function selectMark(mark) {
  const item = itemAt(mark);
  const place = item ? placesOf(item).findIndex((one) => sentenceOf(one).dataset.s === sentenceOf(mark).dataset.s) : 0;
  select(item ?? null, { place: Math.max(place, 0), scrolls: false });
}

function selectSentence(place) {
  const name = partsOf(place).map((part) => part.textContent).join(" ");
  const reason = place.closest("[data-reason]")?.dataset.reason;
  const gave = partsOf(place).some((part) => all(part, "mark").some(isModelled));
  const note = sentenceOf(place) ? (gave ? "" : "This sentence gave nothing to the model.") : `Not read: ${reason}.`;
  select({ ...EMPTY_ITEM, kind: "sentence", title: "", name, place, note });
}

const isModelled = (mark) => mark.dataset.shown && ![...LEFT_OUT, "words"].includes(mark.dataset.shown);

// Takes the browser's selection, widened to whole words. Returns whether it holds any.
function selectWords() {
  const selection = getSelection();
  if (selection.isCollapsed || !text.contains(selection.anchorNode) || !text.contains(selection.focusNode)) return false;
  const { startContainer: first, startOffset: start, endContainer: last, endOffset: end } = selection.getRangeAt(0);
  const chosen = selection.toString();
  const before = /^[\p{L}\p{N}]/u.test(chosen) ? (first.data?.slice(0, start).match(/[\p{L}\p{N}]*$/u)[0] ?? "") : "";
  const after = /[\p{L}\p{N}]$/u.test(chosen) ? (last.data?.slice(end).match(/^[\p{L}\p{N}]*/u)[0] ?? "") : "";
  const name = (before + chosen + after).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "").replace(/\s+/g, " ");
  const place = (last.parentElement ?? text).closest("[data-s], [data-place]");
  if (!name || !place) return false;
  const isPhrase = name.length <= 80;
  select({ ...EMPTY_ITEM, kind: isPhrase ? "words" : "sentence", title: isPhrase ? name : "", name, place }, { scrolls: false });
  return true;
}

function focusInText(element) {
  if (!element) return;
  getSelection().removeAllRanges();
  element.tabIndex = -1;
  element.focus();
  if (element.matches("mark")) selectMark(element);
  else selectSentence(element);
}

// The next element of a kind after the focus, or before it. From the pane itself, the selection or the first in sight.
function stepInText(selector, by) {
  const [candidates, from] = [all(text, selector), document.activeElement];
  if (from === text) {
    const top = text.getBoundingClientRect().top;
    return focusInText((selected && placesOf(selected)[selectedPlace]) ?? candidates.find((one) => one.getBoundingClientRect().top >= top));
  }
  const isBeyond = (one) => !one.contains(from) && from.compareDocumentPosition(one) & (by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING);
  focusInText(by > 0 ? candidates.find(isBeyond) : candidates.findLast(isBeyond));
}

function selectByKey(direction, { isNew }) {
  const selection = getSelection();
  if (selection.isCollapsed || !text.contains(selection.anchorNode)) selection.collapse(document.activeElement, 0);
  else if (isNew) direction === "forward" ? selection.collapseToEnd() : selection.collapseToStart();
  selection.modify("extend", direction, "word");
  selectWords();
}

function watchText() {
  byId("kinds").append(...Object.entries(SHOWN_KINDS).map(([kind, label]) => kindLabel(kind, label)), make("span.unread", "not read"));
  text.addEventListener("click", (event) => {
    if (selectWords()) return;
    const mark = event.target.closest("mark");
    if (mark) focusInText(mark);
    else select(null);
  });
  onKeys(text, {
    ArrowRight: () => stepInText("mark", 1),
    ArrowLeft: () => stepInText("mark", -1),
    ArrowDown: () => stepInText("[data-s]", 1),
    ArrowUp: () => stepInText("[data-s]", -1),
    "Ctrl+ArrowRight": () => selectByKey("forward", { isNew: true }),
    "Ctrl+ArrowLeft": () => selectByKey("backward", { isNew: true }),
    "Shift+ArrowRight": () => selectByKey("forward", { isNew: false }),
    "Shift+ArrowLeft": () => selectByKey("backward", { isNew: false }),
    Enter: enterInspector,
    Delete: (event) => removeIfSelected(event.target.matches("mark") && itemAt(event.target)),
  });
}
