// Pans and zooms the diagram.

const canvas = byId("canvas");
const READABLE = 0.7; // the least scale at which a diagram opens
const LARGEST_FIT = 1.15;
const MARGIN = 20; // pixels between what is revealed and the edge
const camera = { x: 0, y: 0, scale: 1, isUntouched: true }; // x and y: the picture's point at the top left

const picture = () => canvas.querySelector("svg");
const extent = () => picture().querySelector(".diagram").getBBox();

function look(change) {
  const { x, y, scale } = Object.assign(camera, { isUntouched: false }, change);
  picture().setAttribute("viewBox", `${x} ${y} ${canvas.clientWidth / scale || 1} ${canvas.clientHeight / scale || 1}`);
  byId("fit").textContent = `${Math.round(100 * scale)}%`;
}

const centreOfView = () => [camera.x + canvas.clientWidth / camera.scale / 2, camera.y + canvas.clientHeight / camera.scale / 2].map(Math.round);

function centreOn(box, scale) {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  look({ x: x - canvas.clientWidth / scale / 2, y: y - canvas.clientHeight / scale / 2, scale });
}

function fittingScale() {
  const { width, height } = extent();
  return Math.max(0.05, Math.min(canvas.clientWidth / (width + 2 * MARGIN), canvas.clientHeight / (height + 2 * MARGIN), LARGEST_FIT));
}

const fit = () => centreOn(extent(), fittingScale());

// The whole diagram if it can then be read, and else the part around `main`.
function openAt(main) {
  const [whole, scale] = [extent(), Math.max(fittingScale(), READABLE)];
  centreOn(main?.getBBox() ?? whole, scale);
  const within = (at, start, length, room) => (length + 2 * MARGIN <= room ? start + (length - room) / 2 : Math.max(start - MARGIN, Math.min(at, start + length + MARGIN - room)));
  const x = within(camera.x, whole.x, whole.width, canvas.clientWidth / scale);
  look({ x, y: within(camera.y, whole.y, whole.height, canvas.clientHeight / scale), isUntouched: true });
}

function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  const scale = Math.min(Math.max(camera.scale * factor, Math.min(fittingScale(), 1) / 2), 4);
  look({ x: camera.x + x / camera.scale - x / scale, y: camera.y + y / camera.scale - y / scale, scale });
}

const pan = (x, y) => look({ x: camera.x - x / camera.scale, y: camera.y - y / camera.scale });

// Moves as little as will bring a part of the picture into sight, and with `zooms`, zooms in if it is too small to read.
function reveal(part, { zooms = false } = {}) {
  if (zooms && camera.scale < READABLE * 0.7) return centreOn(part.getBBox(), READABLE);
  const [box, frame] = [part.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const x = shiftIntoSight(box.left - frame.left, frame.right - box.right);
  const y = shiftIntoSight(box.top - frame.top, frame.bottom - box.bottom);
  if (x || y) pan(x, y);
}

// From the room before and after something, which is negative where it sticks out.
function shiftIntoSight(before, after) {
  if (before < 0 === after < 0) return 0;
  return before < 0 ? 2 * MARGIN - before : Math.max(after - 2 * MARGIN, Math.min(0, MARGIN - before)); // its start stays in sight
}

function watchCamera() {
  const onWheel = (event) => {
    event.preventDefault();
    const frame = canvas.getBoundingClientRect();
    const step = Math.max(-30, Math.min(30, event.deltaY)); // a mouse's notch is far larger than a touchpad's
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(-event.deltaX, 0);
    else zoom(Math.exp(-step / 150), event.clientX - frame.left, event.clientY - frame.top);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
  const [zoomIn, zoomOut] = [() => zoom(1.25), () => zoom(0.8)];
  [byId("zoom-in").onclick, byId("zoom-out").onclick, byId("fit").onclick] = [zoomIn, zoomOut, fit];
  onKeys(canvas, {
    "Shift+ArrowLeft": () => pan(80, 0),
    "Shift+ArrowRight": () => pan(-80, 0),
    "Shift+ArrowUp": () => pan(0, 80),
    "Shift+ArrowDown": () => pan(0, -80),
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    0: fit,
  });
  new ResizeObserver(() => {
    camera.isUntouched ? openAt(mainShape()) : look({});
    if (selected && partOf(selected)) reveal(partOf(selected));
  }).observe(canvas);
}
