// The tabs beside the diagram. Each list is one stop for Tab, and keeps its place.

const panel = byId("panel");
const PANELS = { Text: null, Model: modelList, Questions: questionList, "Left out": leftOutList, Decisions: decisionList };
const scrolledTo = new Map();
const unfolded = new Set(["Near misses", "Removed classes", "Warnings"]);
let tab = "Text";

function openTab(name) {
  scrolledTo.set(tab, (tab === "Text" ? text : panel).scrollTop);
  tab = name;
  showPanels();
  (tab === "Text" ? text : panel).scrollTop = scrolledTo.get(tab) ?? 0;
  markEntries();
}

function showPanels() {
  const counts = { Questions: openQuestions().length, "Left out": view.warnings.length, Decisions: view.decisions.length };
  const isAlarming = { "Left out": true, Decisions: view.decisions.some((made) => made.problem) };
  const tabButton = (name) => {
    const badge = counts[name] > 0 && make(isAlarming[name] ? "span.badge.alarming" : "span.badge", name === "Left out" ? "!" : counts[name]);
    return button("", [name, badge], () => openTab(name), { key: name, role: "tab", ariaSelected: name === tab, tabIndex: name === tab ? 0 : -1 });
  };
  refill(byId("tabs"), Object.keys(PANELS).filter((name) => live || name !== "Decisions" || counts[name]).map(tabButton));
  text.hidden = byId("kinds").hidden = tab !== "Text";
  panel.hidden = !text.hidden;
  panel.ariaLabel = tab;
  if (PANELS[tab]) refill(panel, PANELS[tab]());
}

function entry(item, label = item.title, { icon = item.band, hint, style = "" } = {}) {
  const content = [icon !== null && bandIcon(icon), make("span", label), hint && make("small", hint)];
  return button(`.entry${style}`, content, () => select(item), { key: `${item.id} ${label}`, tabIndex: -1, data: { item: wholeOf(item).id } });
}

function passageEntry(place, key) {
  const words = partsOf(place).map((part) => (part.cells ? [...part.cells].map((cell) => cell.textContent).join(" · ") : part.textContent)).join(" ");
  return button(".entry.passage", [make("span", words), make("small", place.closest("[data-place]").dataset.place.replace(view.title, "").replace(/^:/, "line ").replace(/^, /, ""))], () => selectSentence(place), { key, tabIndex: -1 });
}

function markEntries() {
  for (const one of all(panel, "[data-item]")) one.classList.toggle("selected", one.dataset.item === selected?.id);
}

// `rows` is called only while the group is open.
function group(name, count, rows) {
  if (!count) return null;
  const toggle = () => (unfolded.delete(name) || unfolded.add(name), showPanels());
  return [button(".entry.group", [make("span", name), make("small", count)], toggle, { key: `group ${name}`, tabIndex: -1, ariaExpanded: unfolded.has(name) }), unfolded.has(name) && rows()];
}

function modelList() {
  const own = (owner) => (itemsOfClass.get(owner.id) ?? []).filter((one) => one.kind !== "end" && one.classes[0] === owner.id);
  const classes = itemsOf(...CLASSIFIERS).sort((a, b) => a.name.localeCompare(b.name));
  return classes.map((owner) => [entry(owner, owner.name, { style: ".owner", hint: owner.kind !== "class" && owner.kind }), own(owner).map((one) => entry(one, one.row ?? one.title, { style: ".member" }))]);
}

function questionList() {
  const open = openQuestions();
  const intro = open.length ? "The text does not say, so these bounds are guesses." : "There are no open questions.";
  return [make("p.faint", intro), open.map((item) => entry(item, item.question, { icon: null, hint: `${item.bounds}?`, style: ".asked" }))];
}

function leftOutList() {
  const listed = (name, found) => group(name, found.length, () => found.map((item) => entry(item, item.name, { icon: null, hint: counted(placesOf(item).length, "sentence") })));
  const passages = (name, found) => group(name, found.length, () => found.map((place, at) => passageEntry(place, `${name} ${at}`)));
  const lines = (name, found) => group(name, found.length, () => found.map((line) => make("p.line", line)));
  const idle = [...sentencesAt.values()].filter((parts) => !parts.some((part) => all(part, "mark").some(isModelled)));
  const rows = [
    lines("Warnings", view.warnings),
    listed("Removed classes", itemsOf("removed class")),
    passages("Sentences that gave nothing", idle.map(([first]) => first)),
    [...groupedBy(all(text, "[data-reason]"), (passage) => [passage.dataset.reason])].map(([reason, found]) => passages(`Not read: ${reason}`, found)),
    lines("All that was not read, in short", view.left_out),
    listed("Near misses", itemsOf("near miss")),
  ];
  return present(rows).length ? rows : make("p.faint", "Nothing was left out.");
}

function decisionList() {
  const row = (made) => {
    const about = items.get(made.about?.[0]);
    const label = make("span", made.text, made.problem && make("small.error", `Not applied: ${made.problem}`), made.overtaken && make("small", `No longer needed: ${made.overtaken}`));
    const withdraw = live && button(".withdraw", "Withdraw", once(() => decide({ do: "withdraw", id: String(made.line), value: made.text })), { key: `withdraw ${made.text}`, tabIndex: -1 });
    return make("div.decision", button(".entry", label, () => about && select(about), { key: `decision ${made.text}`, tabIndex: -1 }), withdraw);
  };
  const intro = live && `${view.decisions.length ? "Saved" : "None yet. Each is saved at once"} in ${live.decisions_file}, which you can also edit.`;
  return [intro && make("p.faint", intro), view.decisions.toReversed().map(row)];
}

function watchPanels() {
  const stepTab = (by) => () => {
    neighbour(all(byId("tabs"), "button"), document.activeElement, by).click();
    byId("tabs").querySelector('[aria-selected="true"]').focus();
  };
  const stepEntry = (by) => () => {
    const from = document.activeElement.closest(".decision")?.firstChild ?? document.activeElement;
    const goal = (from === panel && panel.querySelector(".selected")) || neighbour(all(panel, ".entry"), from, by);
    goal?.focus();
    if (goal && !goal.matches(".group")) goal.click();
  };
  onKeys(byId("tabs"), { ArrowLeft: stepTab(-1), ArrowRight: stepTab(1) });
  onKeys(panel, {
    ArrowDown: stepEntry(1),
    ArrowUp: stepEntry(-1),
    ArrowRight: ({ target }) => target.parentElement.querySelector(":scope > .withdraw")?.focus(),
    Enter: ({ target }) => target.matches(".entry.selected") && enterInspector(),
    Delete: ({ target }) => tab === "Model" && removeIfSelected(items.get(target.dataset.item)),
  });
}
