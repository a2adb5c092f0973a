// The selected item: where it comes from, how sure it is, and what can be done with it. Its frame never moves.

const inspector = byId("inspector");
const ARRIVING = { attributes: "Attributes", operations: "Operations", links: "Links", parents: "Parents", takes_over: "Takes over" };
let arrival = {}; // what Python last said that a near miss would bring

function showInspector() {
  if (!selected) return refill(inspector, introduction());
  const item = selected;
  const heading = make("div.heading", kindLabel(item.kind, item.is_abstract ? "abstract class" : item.kind), titleOf(item), bandLabel(item), make("span.spring"), offerButtons(item));
  refill(inspector, heading, make("div.columns", evidence(item), make("div.particulars", { key: `about ${item.id}` }, particulars(item))));
}

function introduction() {
  const band = ([name, range]) => make("li", bandIcon(name), make("b", BANDS[name].label), ` ${range}`);
  const how = ["Click words or a box to see where it comes from.", live && ["Select any words to make them a class or an attribute.", "Drag a box or a member onto a box; double-click to edit."]];
  return make(
    "div.columns.introduction",
    make("div", make("h2", live ? "Correct the draft" : "Read the model"), make("ul", present(how).map((line) => make("li", line)), make("li", make("span.guess", "0..*?"), " is a guess, and an open question.")), scope && make("p.faint", scope)),
    make("div", make("h2", `How often in the references of real ${view.measured_on}`), make("ul.bands", Object.entries(view.legend).map(band), make("li", bandIcon("settled"), make("b", "Settled"), " by a decision"))),
  );
}

function titleOf(item) {
  if (!live || !hasName(item)) return make("h2", item.title);
  const [first, second] = item.classes.map((id) => items.get(id));
  return make("h2", first && itemLink(first, first.name), first && !second && ".", nameField(item), second && itemLink(second, second.name));
}

function evidence(item) {
  const places = placesOf(item);
  const place = places[selectedPlace];
  if (!place) return make("div.evidence", make("p.faint", item.note || "No words of the text are tied to this."));
  const step = (label, name, by) => button(".step", label, () => stepPlace(by), { ariaLabel: name, title: `${name} (${by > 0 ? "]" : "["})`, disabled: places.length < 2 });
  const where = button(".link.place", place.closest("[data-place]").dataset.place, () => (openTab("Text"), place.scrollIntoView({ block: "center" })), { key: "place", tabIndex: -1 });
  const others = place.matches("mark") ? [...new Set(itemsAtMark.get(Number(place.dataset.m)).map(wholeOf))].filter((other) => other !== item) : [];
  return make(
    "div.evidence",
    make("div.stepper", step("‹", "Previous sentence", -1), step("›", "Next sentence", 1), make("span", `${selectedPlace + 1} of ${places.length}`), where),
    make("div.quote", { key: `quote ${item.id} ${selectedPlace}` }, quote(place), others.length > 0 && make("p.faint.flow", "Also gives", others.slice(0, 8).map((other) => itemLink(other))), item.rules.length > 0 && make("p.faint", `Rule: ${item.rules.slice(0, 3).join(", ")}`)),
  );
}

function quote(place) {
  const copies = partsOf(place).map((part) => [[...part.cloneNode(true).childNodes], " "]);
  const onclick = (event) => {
    const mark = marksAt.get(Number(event.target.closest("mark")?.dataset.m))?.[0];
    if (mark) selectMark(mark);
  };
  return make("blockquote", { onclick }, copies);
}

function particulars(item) {
  const related = (itemsOfClass.get(item.id) ?? []).filter((other) => other.kind !== "end");
  const users = item.kind === "enumeration" ? itemsOf("attribute").filter((one) => one.type_id === item.id) : [];
  const entry = (other) => make("span", bandIcon(other.band), itemLink(other, other.classes[0] === item.id && other.row ? other.row : other.title));
  return [
    placesOf(item).length > 0 && item.note && make("p", item.note),
    live && LEFT_OUT.includes(item.kind) && wouldBring(item),
    item.kind === "attribute" && [make("label.answers", "Type", typeField(item)), question(item)],
    item.ends.map((id) => question(items.get(id))),
    !hasName(item) && item.classes.length > 0 && make("p.flow", item.classes.map((id) => itemLink(items.get(id)))),
    make("p.flow", [...related, ...users].map(entry)),
  ];
}

function question(item) {
  const answer = (choice) => {
    const onclick = once(() => decide({ do: choice.do, id: item.id, value: choice.value }));
    return button(".answer", choice.value, onclick, { key: `${choice.value} ${item.id}`, title: choice.label, ariaPressed: choice.value === item.bounds });
  };
  const isEnd = item.kind === "end";
  const other = live?.bounds.some(({ value }) => value === item.bounds) ? field(item, "multiplicity", "", "Bounds", { placeholder: "other" }) : boundsField(item);
  const answers = [live?.bounds.map(answer), other, !live && item.is_open && "is a guess", isEnd && [roleField(item), offerButtons(item)]];
  return make(item.is_open ? "div.question.open" : "div.question", { role: "group", ariaLabel: item.question }, make("p", item.question), make("div.answers", answers));
}

function wouldBring(item) {
  const key = `${live.version} ${item.id}`;
  if (arrival.key !== key) {
    arrival = { key };
    ask({ ask: "arrival", value: item.name }).then(async (reply) => {
      await released;
      if (arrival.key === key) (arrival.found = reply.arrival ?? {}), showInspector();
    });
  }
  if (!arrival.found) return null;
  const lines = Object.entries(ARRIVING).filter(([name]) => arrival.found[name]?.length);
  return make("div.arrival", lines.length ? lines.map(([name, label]) => make("p", make("b", `${label}: `), arrival.found[name].join(", "))) : make("p.faint", "It would come without attributes or links."));
}

function watchInspector() {
  onKeys(inspector, { Escape: leaveInspector, Delete: ({ target }) => target === inspector && !guide && removeIfSelected(selected) });
}
