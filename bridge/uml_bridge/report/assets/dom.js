// Builds elements. A string always becomes a text node, never markup.

const byId = (id) => document.getElementById(id);
const all = (root, selector) => [...root.querySelectorAll(selector)];
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);
const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;

// make("p.faint", { title: "…" }, "text", child). The property `key` names a control, so that it keeps the focus.
function make(description, ...children) {
  const [tag, ...classes] = description.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    const { key, data, ...properties } = children.shift();
    Object.assign(Object.assign(element, properties).dataset, data, key && { key });
  }
  element.append(...present(children));
  return element;
}

function figure(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const button = (description, label, onclick, properties) =>
  make(`button${description}`, { type: "button", key: String(label), onclick, ...properties }, label);

// The second click of a double click may land on something that has just appeared.
const once = (action) => (event) => event.detail > 1 || action(event);

let isRefilling = false;

// Replaces the content, keeping the focus, what is being typed, and how far things are scrolled.
function refill(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement;
  const scrolled = [container, ...all(container, "[data-key]")].filter((one) => one.scrollTop).map((one) => [one, one.scrollTop]);
  const again = (old) => (old === container ? old : all(container, "[data-key]").find((one) => one.dataset.key === old.dataset.key));
  isRefilling = true;
  container.replaceChildren(...present(children));
  for (const [old, top] of scrolled) if (again(old)) again(old).scrollTop = top;
  if (focused) {
    const successor = again(focused) ?? container;
    successor.focus({ preventScroll: true });
    if (focused.isUnsent?.() && successor.isUnsent) successor.value = focused.value;
  }
  isRefilling = false;
}

function groupedBy(things, keysOf) {
  const groups = new Map();
  for (const thing of things) for (const key of keysOf(thing)) groups.get(key)?.push(thing) ?? groups.set(key, [thing]);
  return groups;
}

// Calls the action that `keys` has for a key such as "Shift+ArrowLeft". An action returns false to pass the key on.
function onKeys(element, keys) {
  element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || event.altKey || !event.key) return;
    const key = event.key.length > 1 ? event.key : event.key.toLowerCase();
    const isShifted = event.shiftKey && (key.length > 1 || event.ctrlKey || event.metaKey);
    const action = keys[`${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${isShifted ? "Shift+" : ""}${key}`];
    if (action && action(event) !== false) event.preventDefault();
  });
}

const isTyping = (event) => event.target.matches?.("input");

// The one `by` places from `current`, or the first if there is no current one.
function neighbour(things, current, by) {
  const at = things.indexOf(current);
  return things[at < 0 ? 0 : Math.max(0, Math.min(things.length - 1, at + by))];
}
