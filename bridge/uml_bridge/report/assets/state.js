// What Python has said about the model, and what the reader has selected. `live` is absent from a report.

let view, live, items, itemsAtMark, itemsOfClass;
let selected = null;
let selectedPlace = 0; // among its marks

const LEFT_OUT = ["near miss", "removed class"];
const CLASSIFIERS = ["class", "interface", "enumeration"];
const MEMBERS = ["attribute", "operation", "literal"];
// The order of search results, and of the items that come from the same words.
const PRECEDENCE = [...CLASSIFIERS.slice(0, 2), "attribute", "association", "operation", "literal", "enumeration", "generalization", "realization", "end", ...LEFT_OUT, "words"];
const EMPTY_ITEM = { marks: [], cues: [], terms: [], classes: [], ends: [], rules: [], chance: 1 };

function takeState(state) {
  ({ view, live } = state);
  items = new Map(view.items.map((item) => [item.id, { ...EMPTY_ITEM, ...item }]));
  const ranked = [...items.values()].sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));
  const attributesFirst = ranked.toSorted((a, b) => (b.kind === "attribute") - (a.kind === "attribute")); // their class may be traced to them
  itemsAtMark = groupedBy(attributesFirst, (item) => [...item.marks, ...item.cues]);
  itemsOfClass = groupedBy(ranked, (item) => new Set(item.classes));
  if (selected?.id) selected = items.get(selected.id) ?? null;
}

const itemsOf = (...kinds) => [...items.values()].filter((item) => kinds.includes(item.kind));
const openQuestions = () => [...items.values()].filter((item) => item.is_open);
const offersFor = (item) => live?.offers[live.offered_as[item.id] ?? item.kind] ?? [];

// An end is shown with its association.
const wholeOf = (item) => (item?.kind === "end" ? items.get(item.classes[0]) : item);
