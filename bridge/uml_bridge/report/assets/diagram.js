// The diagram that Python has drawn: selecting in it, dragging between its boxes, and editing in place.

const SLIP = 5; // pixels that a click may move
const EDGE = 16; // pixels from the frame within which a drag pans
const PAN_STEP = 10; // pixels a frame
let sheet = 0; // which of the diagrams is shown
let partsById = new Map();

function showDiagram() {
  sheet = Math.min(sheet, view.pictures.length - 1);
  const focused = canvas.contains(document.activeElement) && document.activeElement;
  const viewBox = picture()?.getAttribute("viewBox"); // working it out again would lay the page out twice
  canvas.innerHTML = view.pictures[sheet].svg; // Python has escaped it
  picture().querySelector("rect").remove(); // the paper
  picture().setAttribute("role", "group");
  partsById = new Map(all(canvas, "[data-id]").reverse().map((part) => [part.dataset.id, part]));
  for (const part of all(canvas, ".shape")) partsById.set(part.dataset.id, part); // an association class is an edge too
  all(canvas, "[data-id]").forEach(decorate);
  if (viewBox) picture().setAttribute("viewBox", viewBox);
  if (focused) focusPart(partsById.get(focused.dataset.id));
  const name = `${view.pictures[sheet].name} (${sheet + 1} of ${view.pictures.length})`;
  Object.assign(byId("sheets"), { hidden: view.pictures.length < 2, textContent: `Diagram: ${name}` });
}

function decorate(part) {
  const item = items.get(part.dataset.id);
  if (!item) return;
  part.setAttribute("role", "group");
  part.setAttribute("aria-label", `${item.kind} ${item.title}`);
  part.classList.toggle("open", Boolean(item.is_open));
  part.classList.toggle("stub", isStub(part));
  if (!item.band || isStub(part) || partsById.get(item.id) !== part) return;
  const box = part.querySelector(":scope > rect");
  const [x, y, width] = ["x", "y", "width"].map((name) => Number(box?.getAttribute(name)));
  part.append(box ? bandShape(item.band, x + width - 10, y + (part.matches(".row") ? 9 : 10)) : bandShape(item.band, ...middleOf(part)));
}

// Of an edge's longest stretch, or of its first where it joins others on the way to a parent.
function middleOf(edge) {
  const points = edge.querySelector("polyline").getAttribute("points").split(" ").map((point) => point.split(",").map(Number));
  const stretches = points.slice(1).map(([x, y], at) => [x, y, ...points[at]]);
  const length = ([x, y, u, v]) => Math.hypot(x - u, y - v);
  const [x, y, u, v] = edge.querySelector(".end") ? stretches.toSorted((a, b) => length(b) - length(a))[0] : stretches.at(-1);
  return [(x + u) / 2, (y + v) / 2];
}

const isStub = (part) => part.matches(".shape") && !view.pictures[sheet].homes.includes(part.dataset.id);
const partOf = (item) => partsById.get(item.id);
const itemOfPart = (part) => items.get(part?.dataset.id);
const mainShape = () => all(canvas, ".shape:not(.stub)").sort((a, b) => weightOf(b) - weightOf(a))[0];
const weightOf = (shape) => itemsOfClass.get(shape.dataset.id)?.length ?? 0;

function openSheet(number) {
  sheet = number;
  showDiagram();
  openAt(mainShape());
  markDiagram();
}

// Goes to the diagram that draws an item in full, and brings it into sight.
function revealItem(item, how) {
  if (!partOf(item) || isStub(partOf(item))) {
    const home = view.pictures.findIndex(({ homes }) => homes.includes(item.id));
    const number = home >= 0 ? home : view.pictures.findIndex(({ svg }) => svg.includes(`data-id="${item.id}"`));
    if (number < 0) return;
    openSheet(number);
    openAt(partOf(item));
  }
  const part = partOf(item);
  if (part.matches(".row")) reveal(part.closest(".shape"));
  reveal(part, how);
}

function markDiagram() {
  const near = new Set(selected ? [...selected.classes, ...(itemsOfClass.get(selected.id) ?? []).map((one) => one.id)] : []);
  for (const part of all(canvas, "[data-id]")) {
    part.classList.toggle("selected", part.dataset.id === selected?.id);
    part.classList.toggle("asked", part.dataset.id === guide?.id);
    part.classList.toggle("near", near.has(part.dataset.id));
  }
}

function focusPart(part) {
  part?.setAttribute("tabindex", -1);
  (part ?? canvas).focus({ preventScroll: true });
}

function pick(part, { followsStub }) {
  const item = wholeOf(itemOfPart(part)) ?? null;
  select(item, { reveals: Boolean(item) && followsStub && isStub(part) });
  focusPart(item && partOf(item));
}

// The nearest box in a direction. From the canvas itself, the selection or the main class.
function stepInDiagram(x, y) {
  const from = document.activeElement.closest(".shape, .edge");
  const centre = (part) => ((box) => [box.x + box.width / 2, box.y + box.height / 2])(part.getBBox());
  const cost = (shape) => {
    const [dx, dy] = [0, 1].map((axis) => centre(shape)[axis] - centre(from)[axis]);
    return dx * x + dy * y > 0 ? dx * x + dy * y + 2 * Math.abs(dx * y + dy * x) : Infinity;
  };
  const goal = from ? all(canvas, ".shape").filter((shape) => cost(shape) < Infinity).sort((a, b) => cost(a) - cost(b))[0] : ((selected && partOf(selected)) ?? mainShape());
  if (!goal) return;
  pick(goal, { followsStub: false });
  reveal(goal);
}

// Through the members and links of the class that has the focus, or had it last.
let walked = null;
function stepInClass(by) {
  const from = document.activeElement;
  if (from.matches(".shape, .row")) walked = from.closest(".shape").dataset.id;
  const own = [items.get(walked), ...(itemsOfClass.get(walked) ?? [])].filter((item) => item && item.kind !== "end");
  const goal = neighbour(own.map(partOf).filter(Boolean), from, by);
  if (!goal) return;
  pick(goal, { followsStub: false });
  reveal(goal);
}

function editInPlace(part) {
  const item = itemOfPart(part);
  if (!live || !item || !(item.kind === "end" || hasName(item))) return;
  const fields = { end: () => [boundsField(item), roleField(item)], attribute: () => [nameField(item), typeField(item), boundsField(item)] }[item.kind]?.() ?? [nameField(item)];
  const box = (part.querySelector(":scope > text") ?? part).getBoundingClientRect();
  const editor = openPopup({ x: box.left - 12, y: box.top - 14 }, fields);
  editor.classList.add("editor");
  editor.opener = { isConnected: true, focus: () => focusPart(partOf(wholeOf(item))) };
  for (const input of fields) input.whenDone = () => popup === editor && closePopup();
  fields[0].select();
}

function offerDrop(item, target, point) {
  const offers = offersFor(item).filter((offer) => offer.dropped && fits(offer, item, target));
  const entry = (offer) => ({ label: offer.dropped.replace("{}", () => target.title), action: () => take(offer, item, point, target) });
  select(wholeOf(item), { reveals: false });
  if (offers.length) openMenu(point, () => offers.map(entry), { title: item.title });
}

// Pans while the pointer rests at the edge, so that a drag can reach a box that is out of sight.
function panTowards(pointer) {
  const frame = canvas.getBoundingClientRect();
  const whole = picture().querySelector(".diagram").getBoundingClientRect();
  const speed = (at, start, end, first, last) => (at < start + EDGE && first < start + EDGE ? PAN_STEP : at > end - EDGE && last > end - EDGE ? -PAN_STEP : 0);
  const x = speed(pointer.clientX, frame.left, frame.right, whole.left, whole.right);
  const y = speed(pointer.clientY, frame.top, frame.bottom, whole.top, whole.bottom);
  if (x || y) pan(x, y);
}

// A line from where a drag began to the pointer. `aim` moves it, and gives the box under the pointer.
function rubberBand(start, part) {
  const inPicture = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(picture().getScreenCTM().inverse());
  const [line, from] = [figure("line", { class: "rubber" }), inPicture(start)];
  const aim = (pointer) => {
    const to = inPicture(pointer);
    for (const [name, value] of Object.entries({ x1: from.x, y1: from.y, x2: to.x, y2: to.y })) line.setAttribute(name, value);
    picture().append(line);
    const under = document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest(".shape");
    const target = under === part.closest(".shape") ? null : under;
    canvas.querySelector(".target")?.classList.remove("target");
    target?.classList.add("target");
    return target;
  };
  return { aim, remove: () => (line.remove(), canvas.querySelector(".target")?.classList.remove("target")) };
}

// From a box or a member it leads to another box, and from anywhere else it pans.
function drag(start) {
  const part = start.target.closest("[data-id]");
  const item = itemOfPart(part);
  const band = item && offersFor(item).some((offer) => offer.dropped) && rubberBand(start, part);
  const stop = new AbortController();
  let [last, isDragging] = [start, false];
  const follow = () => {
    if (stop.signal.aborted) return;
    if (isDragging) panTowards(last), band.aim(last);
    requestAnimationFrame(follow);
  };
  const move = (event) => {
    isDragging ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLIP;
    if (!isDragging) return;
    if (!band) pan(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
  const end = (event) => {
    stop.abort();
    const target = band && event.type === "pointerup" && isDragging && itemOfPart(band.aim(event));
    if (band) band.remove();
    if (target) offerDrop(item, target, { x: event.clientX, y: event.clientY });
    else if (event.type === "pointerup" && !isDragging) pick(part, { followsStub: true });
  };
  if (band) follow();
  addEventListener("pointermove", move, { signal: stop.signal });
  for (const type of ["pointerup", "pointercancel", "keydown"]) addEventListener(type, end, { signal: stop.signal });
}

function watchDiagram() {
  canvas.addEventListener("pointerdown", (event) => event.button || drag(event));
  canvas.addEventListener("dblclick", (event) => editInPlace(event.target.closest("[data-id]")));
  byId("sheets").onclick = (event) => {
    const entry = ({ name, homes }, number) => ({ label: name, hint: counted(homes.length, "class", "classes"), action: () => openSheet(number) });
    openMenu(event.currentTarget, () => view.pictures.map(entry));
  };
  onKeys(canvas, {
    ArrowLeft: () => stepInDiagram(-1, 0),
    ArrowRight: () => stepInDiagram(1, 0),
    ArrowUp: () => stepInDiagram(0, -1),
    ArrowDown: () => stepInDiagram(0, 1),
    PageDown: () => stepInClass(1),
    PageUp: () => stepInClass(-1),
    Enter: ({ target }) => (isStub(target) ? pick(target, { followsStub: true }) : enterInspector()),
    F2: ({ target }) => target !== canvas && editInPlace(target),
    Delete: ({ target }) => removeIfSelected(itemOfPart(target)),
  });
}
