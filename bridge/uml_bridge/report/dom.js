// Builds elements. A string always becomes a text node, so the document's words can never turn into markup.

const byId = (id) => document.getElementById(id);

function make(tagAndClasses, ...parts) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const part of parts.flat(Infinity)) {
    if (typeof part === "string" || part instanceof Node) element.append(part);
    else if (part) Object.assign(element, part);
  }
  return element;
}

const button = (label, onclick, ...more) => make("button", { type: "button", onclick }, label, more);

const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

const separated = (parts, separator) => parts.flatMap((part, at) => (at ? [separator, part] : [part]));

function groupBy(list, keysOf) {
  const groups = new Map();
  for (const member of list) {
    for (const key of new Set(keysOf(member))) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(member);
    }
  }
  return { get: (key) => groups.get(key) ?? [] };
}

// Replaces a part of the page, and leaves the keyboard on the control that had it.
function refill(container, ...parts) {
  const controls = () => [...container.querySelectorAll("button, input, select")];
  const focused = controls().indexOf(document.activeElement);
  container.replaceChildren(...make("div", parts).childNodes);
  if (focused >= 0) controls()[focused]?.focus({ preventScroll: true });
}

let toastTimer;

function toast(...parts) {
  refill(byId("toast"), parts);
  byId("toast").hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), 8000);
}
