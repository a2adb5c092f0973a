// The tabs beside the diagram.

const PAGE = 60; // rows at a time, so that a long document stays quick
const LEGEND = ["class", "attribute", "operation", "literal", "association", "multiplicity", "generalization", "near miss", "unused"];

const assumed = items.filter((item) => item.assumed);
const idle = idleSentences();
const listing = { tab: "Text", rows: PAGE, filter: "", byConfidence: false };
const undecided = (item) => !pending(item, FATES);

const TABS = {
  Text: {},
  Model: { content: modelPanel },
  Questions: { content: questionsPanel, count: () => assumed.filter(isOpen).length },
  "Near misses": { content: nearMissPanel, count: () => itemsByKind.get("near miss").filter(undecided).length },
  Unused: { content: idlePanel, count: () => idle.length },
  Warnings: { content: warningsPanel, count: () => data.warnings.length + data.leftOut.length, isAlarming: true },
  Decisions: { content: decisionsPanel, count: () => decisions.length },
};

function openTab(tab) {
  Object.assign(listing, { tab, rows: PAGE });
  showPanel();
  byId("panel").scrollTop = 0;
  if (tab === "Text") selectedMark?.scrollIntoView({ block: "center" });
}

function showInText(sentence) {
  openTab("Text");
  sentence.scrollIntoView({ block: "center" });
  sentence.animate({ backgroundColor: ["#ffe08a", "transparent"] }, 2000);
}

function showPanel() {
  refill(byId("tabs"), Object.entries(TABS).map(tabButton));
  const { content } = TABS[listing.tab];
  byId("text-panel").hidden = Boolean(content);
  Object.assign(byId("panel"), { hidden: !content, ariaLabel: listing.tab });
  refill(byId("panel"), content?.());
}

function tabButton([name, { count, isAlarming }]) {
  const badge = count?.() > 0 && make(isAlarming ? "span.badge.alarming" : "span.badge", String(count()));
  return button([name, badge], () => openTab(name), { role: "tab", ariaSelected: String(name === listing.tab) });
}

function paged(list, row) {
  const more = () => {
    listing.rows += 4 * PAGE;
    showPanel();
  };
  const rest = list.length - listing.rows;
  return [list.slice(0, listing.rows).map(row), rest > 0 && button(`Show more (${rest} left)`, more, { className: "more" })];
}

const intro = (list, some, none) => make("p.intro", list.length ? some : none);

function modelPanel() {
  const rows = make("div");
  const fill = () => refill(rows, paged(listedElements(), elementRow));
  const filter = make("input", { type: "search", placeholder: "Find an element", ariaLabel: "Find an element", value: listing.filter });
  const order = make("input", { type: "checkbox", checked: listing.byConfidence });
  filter.oninput = order.onchange = () => {
    Object.assign(listing, { filter: filter.value, byConfidence: order.checked });
    fill();
  };
  fill();
  return [make("div.tools", filter, make("label", order, "Least sure first")), rows];
}

function listedElements() {
  const isListed = (item) => !["end", "near miss"].includes(item.kind) && keyOf(titleOf(item)).includes(keyOf(listing.filter));
  const listed = items.filter(isListed);
  return listing.byConfidence ? listed.sort((a, b) => a.confidence - b.confidence) : listed;
}

function elementRow(item) {
  const isMember = item.needs.length > 0 && item.kind !== "association" && !listing.byConfidence && !listing.filter;
  const parts = [kindLabel(item.kind), itemLink(item), meter(item.confidence), toggle(item, "reject", "Reject")];
  return make(isMember ? "div.element.member" : "div.element", parts);
}

function questionsPanel() {
  const asked = assumed.filter((item) => !isGone(item));
  const subjectOf = (item) => (item.kind === "end" ? ownerOf(item) : item);
  const questions = groupBy(asked, (item) => [subjectOf(item)]);
  const card = (subject) =>
    make("div.card", make("h3", itemLink(subject), toggle(subject, "reject", "Reject")), firstQuote(subject), questions.get(subject).map(question));
  return [
    intro(asked, "The text leaves these numbers open. The dashed answer is the model's guess: confirm it or choose another.", "No multiplicity is guessed."),
    paged([...new Set(asked.map(subjectOf))], card),
  ];
}

function nearMissPanel() {
  const misses = itemsByKind.get("near miss");
  const card = (item) => {
    const merged = pending(item, ["merge"]);
    const heading = make("h3", itemLink(item), meter(item.confidence));
    return make("div.card", heading, firstQuote(item), wouldBring(item), make("div.actions", nearMissActions(item)), merged && decisionRow(merged));
  };
  return [
    intro(misses, "These nouns almost became classes. One that you accept brings its attributes and links along.", "Every candidate class is in the model or dismissed."),
    paged(misses, card),
  ];
}

function idlePanel() {
  return [
    intro(idle, "These sentences gave the model nothing new. If one names a missing class, drag over its words.", "Every sentence gave the model something."),
    paged(idle, (sentence) => quote(sentence)),
  ];
}

function warningsPanel() {
  const section = (title, lines) => lines.length > 0 && [make("h3", title), paged(lines, (line) => make("p.warning", line))];
  return [
    data.warnings.length + data.leftOut.length === 0 && make("p.intro", "No warnings, and the whole document was read."),
    section("Warnings", data.warnings),
    section("Parts of the document that were not read", data.leftOut),
  ];
}

function decisionsPanel() {
  const section = (title, list, row) => list.length > 0 && [make("h3", title), paged(list, row)];
  const restorable = (decision) =>
    make("div.decision", make("div.gone", describe(decision)), button("Restore", () => change([...decisions, decision])));
  const replaced = new Set(decisions.map((decision) => decision.kind + keyOf(decision.subject)));
  const withdrawn = withdrawnDecisions().filter((decision) => !replaced.has(decision.kind + keyOf(decision.subject)));
  return [
    make("p.intro", "Download the decisions and convert again with ", make("code", `--decisions ${data.file.name}`), ". They then apply on every run."),
    section("New", decisions.filter((decision) => !decision.earlier).reverse(), decisionRow),
    section("Taken back", withdrawn, restorable),
    section(`From ${data.file.name}`, decisions.filter((decision) => decision.earlier), decisionRow),
  ];
}

function showLegend() {
  const present = new Set(marks.map((mark) => mark.dataset.shown));
  const switches = LEGEND.filter((kind) => present.has(kind)).map((kind) => {
    const flip = () => (swatch.ariaPressed = String(!byId("text").classList.toggle(`no-${kind.replace(" ", "-")}`)));
    const swatch = button(kind, flip, { ariaPressed: "true", title: "Show or hide this colour" });
    swatch.dataset.shown = kind;
    return swatch;
  });
  refill(byId("legend"), switches);
}
