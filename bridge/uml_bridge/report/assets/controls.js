// The parts from which the lists and the inspector are made.

const TOAST_TIME = 4000; // milliseconds
const DISC = "M0 -4.2A4.2 4.2 0 1 0 0 4.2A4.2 4.2 0 1 0 0 -4.2Z";
// A full, a half and an empty disc, which need no colour to be told apart, and look like nothing of UML's.
const BANDS = {
  likely: { label: "Likely", shape: DISC },
  check: { label: "Check", shape: `${DISC}M0 -2.9A2.9 2.9 0 0 1 0 2.9Z` },
  doubtful: { label: "Doubtful", shape: `${DISC}M0 -2.4A2.4 2.4 0 0 1 0 2.4A2.4 2.4 0 0 1 0 -2.4Z` },
  settled: { label: "Settled", shape: "M-5 0.5L-3.5 -1L-1.5 1L3.5 -4L5 -2.5L-1.5 4Z" },
};
let toastTimer;

function toast(message, { isError = false } = {}) {
  Object.assign(byId("toast"), { textContent: message, hidden: false, className: isError ? "error" : "" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), isError ? 3 * TOAST_TIME : TOAST_TIME);
}

const bandShape = (band, x = 0, y = 0) => figure("path", { d: BANDS[band].shape, class: `band ${band}`, transform: `translate(${x} ${y})` });
const bandIcon = (band) => figure("svg", { viewBox: "-6 -6 12 12", class: "icon", "aria-hidden": true }, ...(band ? [bandShape(band)] : []));
const kindLabel = (kind, label = kind) => make("span.kind", { data: { shown: kind } }, label);

function bandLabel({ band, rate }) {
  if (!band) return null;
  const title = rate ? `On real ${view.measured_on}, ${rate}% of elements like this one were in the reference model.` : "A decision made or kept this.";
  return make("span.band-label", { title }, bandIcon(band), rate ? `${BANDS[band].label}: ${rate}%` : BANDS[band].label);
}

const itemLink = (item, label = item.title) => button(".link", label, () => select(item), { key: `link ${item.id}` });

// A value that is edited in place. Enter or leaving the field decides, and Escape does not.
function field(item, action, value, label, properties = {}) {
  if (!live) return value && make(`span.${action}`, value);
  const input = make(`input.${action}`, { key: `${action} ${item.id}`, defaultValue: value, ariaLabel: label, title: label, autocomplete: "off", spellcheck: false, maxLength: 200, ...properties });
  let sent = value;
  input.isUnsent = () => input.value.trim() !== sent;
  const send = async () => {
    if (!input.isUnsent()) return true;
    if (!input.value.trim() && action !== "role") return (input.value = sent), true;
    sent = input.value.trim();
    const { error } = await decide({ do: action, id: item.id, value: sent });
    input.ariaInvalid = Boolean(error);
    return !error;
  };
  input.onblur = () => isRefilling || !document.hasFocus() || send();
  onKeys(input, {
    Enter: () => void send().then((isTaken) => isTaken && input.ariaInvalid !== "true" && input.whenDone?.()),
    Escape: () => ((input.value = sent = value), (input.ariaInvalid = false), false),
  });
  return input;
}

const nameField = (item) => field(item, "rename", item.name, "Name", { placeholder: "unnamed" });
const boundsField = (item) => field(item, "multiplicity", item.bounds, "Bounds");
const roleField = (end) => field(end, "role", end.role ?? "", "Role", { placeholder: "role" });

function typeField(item) {
  const input = field(item, "type", item.type ?? "", "Type");
  if (live) input.setAttribute("list", "types");
  return input;
}

function fits(offer, item, target) {
  const owners = (one) => one.classes.toSorted().join();
  if (offer.targets?.includes("alike")) return target !== item && target.kind === item.kind && owners(target) === owners(item);
  return Boolean(offer.targets?.includes(target.kind)) && (offer.do === "link" || (target !== item && target.id !== item.classes.at(-1)));
}

// Does what an offer says, first asking for the words or the second item that it needs.
function take(offer, item, at, target) {
  const gesture = { do: offer.do, id: item.id ?? "", value: item.name ?? "" };
  if (offer.asks) return openPrompt(at, offer.asks, (value) => decide({ ...gesture, value }, { follow: !item.id, isQuiet: true }));
  if (!offer.targets) return decide(gesture, { follow: true });
  if (target) return decide({ ...gesture, other: target.id }, { follow: true }).then((reply) => offer.do === "link" && reply.made && editName());
  const entry = (one) => ({ label: one.title, action: () => take(offer, item, at, one) });
  const near = new Set((itemsOfClass.get(item.classes.at(-1) ?? item.id) ?? []).flatMap((link) => link.classes));
  const targets = [...items.values()].filter((one) => fits(offer, item, one));
  targets.sort((a, b) => near.has(b.id) - near.has(a.id) || a.title.localeCompare(b.title));
  openMenu(at, (query) => matching(targets, query).map(entry), { title: `${item.title}: ${offer.label.toLowerCase()}`, prompt: "Type to filter", none: (query) => (query ? `Nothing here is called “${query}”.` : "There is none.") });
}

const offerLabel = (offer) => offer.label + (offer.asks || offer.targets ? "…" : "");

function offerMenu(at, item, offers) {
  const place = at.getBoundingClientRect(); // the button may be redrawn while the menu is open
  const anchor = { getBoundingClientRect: () => place };
  openMenu(anchor, () => offers.map((offer) => ({ label: offerLabel(offer), action: () => take(offer, item, anchor) })));
}

function offerButtons(item) {
  const isPossible = (offer) => !offer.targets || [...items.values()].some((target) => fits(offer, item, target));
  const offers = offersFor(item).filter((offer) => isPossible(offer) && (offer.do !== "confirm" || item.band !== "settled"));
  return [...groupedBy(offers, (offer) => [offer.menu ?? ""])].map(([menu, own]) => {
    const key = (name) => ({ key: `${name} ${item.id}` });
    if (menu) return button(".opener", menu, once((event) => offerMenu(event.currentTarget, item, own)), key(menu));
    return own.map((offer) => button(`.${offer.do}`, offerLabel(offer), once((event) => take(offer, item, event.currentTarget)), key(offer.do)));
  });
}
