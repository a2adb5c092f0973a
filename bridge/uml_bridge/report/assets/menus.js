// The one popup: a menu, a list to filter, or a prompt for words. Nothing in it is chosen by a second Enter.

const MOST_ENTRIES = 80;
let popup = null;

// `at` is an element, or a point. Focus returns to where it was.
function openPopup(at, ...children) {
  closePopup();
  const opener = document.activeElement;
  popup = make("div.popup", { tabIndex: -1, role: "dialog" }, children);
  popup.opener = opener;
  document.body.append(popup);
  const box = at.getBoundingClientRect?.() ?? new DOMRect(at.x, at.y, 0, 0);
  popup.style.left = `${Math.max(8, Math.min(box.left, innerWidth - popup.offsetWidth - 8))}px`;
  if (box.bottom + popup.offsetHeight + 12 < innerHeight) popup.style.top = `${box.bottom + 4}px`;
  else popup.style.bottom = `${innerHeight - box.top + 4}px`;
  onKeys(popup, { Escape: closePopup });
  popup.addEventListener("focusout", (event) => {
    if (event.currentTarget === popup && document.hasFocus() && !popup.contains(event.relatedTarget)) closePopup({ isLeft: true });
  });
  (popup.querySelector("input") ?? popup).focus();
  return popup;
}

function closePopup({ isLeft = false } = {}) {
  const closed = popup;
  if (!closed) return;
  popup = null;
  if (!isLeft) (closed.opener.isConnected ? closed.opener : canvas).focus({ preventScroll: true });
  closed.remove();
}

// `entries` gives { label, hint, action } for what was typed. Without a `prompt` there is nothing to type.
function openMenu(at, entries, { title, prompt, none } = {}) {
  const list = make("div.choices", { role: "listbox", ariaLabel: title ?? prompt ?? "Choices" });
  const input = prompt && make("input", { placeholder: prompt, ariaLabel: prompt, autocomplete: "off" });
  const current = () => list.querySelector('[aria-selected="true"]');
  const highlight = (option) => {
    for (const one of all(list, "[role=option]")) one.ariaSelected = one === option;
    option?.scrollIntoView({ block: "nearest" });
  };
  const option = (entry) => {
    const onclick = once(() => (closePopup(), entry.action()));
    return make("div.choice", { role: "option", onclick }, make("span", entry.label), entry.hint && make("small", entry.hint));
  };
  const fill = () => {
    const query = input?.value.trim() ?? "";
    const found = entries(query).slice(0, MOST_ENTRIES);
    list.replaceChildren(...(found.length ? found.map(option) : [make("p.faint", none?.(query) ?? "There is none.")]));
    if (query) highlight(list.querySelector("[role=option]"));
  };
  const move = (by) => () => highlight(neighbour(all(list, "[role=option]"), current(), by));
  fill();
  input?.addEventListener("input", fill);
  list.onmousedown = (event) => event.preventDefault(); // the focus stays in the field
  const opened = openPopup(at, title && make("h3", title), input, list);
  opened.classList.toggle("wide", Boolean(prompt));
  if (prompt) opened.style.left = `${Math.min(opened.offsetLeft, innerWidth - opened.offsetWidth - 8)}px`;
  onKeys(opened, { ArrowDown: move(1), ArrowUp: move(-1), Enter: () => void current()?.click() });
}

// `submit` gives Python's answer. The words stay if that is a refusal.
function openPrompt(at, prompt, submit) {
  const input = make("input", { ariaLabel: prompt, autocomplete: "off", maxLength: 200 });
  const refusal = make("p.error", { role: "alert" });
  const opened = openPopup(at, make("h3", prompt), input, refusal);
  const send = async () => {
    const reply = input.value.trim() && (await submit(input.value));
    if (reply.made && popup === opened) closePopup();
    else refusal.textContent = reply.error ?? "";
  };
  onKeys(input, { Enter: () => void send() });
}
