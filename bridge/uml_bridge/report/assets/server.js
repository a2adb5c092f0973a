// Passes what the reader does to Python, one request after another, and shows the answer.

const NEWS_INTERVAL = 1000; // milliseconds
const ENDED = "The review has ended. Your decisions are saved; run uml-bridge review again to go on.";

let queue = Promise.resolve();
let hasEnded = false;
let released = Promise.resolve(); // the page is not redrawn under a pressed button, which would swallow its click
const pending = new Set();

function ask(request) {
  const answer = queue.then(async () => {
    const known = { version: live.version, text_digest: view.text_digest, shown: sheet, centre: centreOfView() };
    const reply = await post({ ...known, ...request });
    if (reply.state || hasEnded !== Boolean(reply.hasEnded)) {
      await released;
      hasEnded = Boolean(reply.hasEnded);
      show(reply.state ?? { view, live });
    }
    return reply;
  });
  queue = answer.catch(() => {});
  return answer;
}

async function post(request) {
  try {
    const response = await fetch(location.pathname, { method: "POST", body: JSON.stringify(request) });
    if (response.ok) return await response.json();
    if (response.status !== 403) return { error: "uml-bridge could not do that. Its terminal may say why." };
  } catch {
    // nobody listens any more
  }
  return { error: ENDED, hasEnded: true };
}

// For a request that changes the model. `key` is among the `pending` until it is answered.
function askBusily(request, key = request) {
  pending.add(key);
  document.body.ariaBusy = true;
  return ask(request).finally(() => {
    pending.delete(key);
    document.body.ariaBusy = pending.size > 0;
    requestAnimationFrame(() => setTimeout(() => pending.size || fetchNews())); // Python then prepares for the next
  });
}

// Sends a gesture, unless the same one is still on its way. With `follow`, selects what it made.
async function decide(gesture, { follow = false, isQuiet = false } = {}) {
  const key = JSON.stringify(gesture);
  if (pending.has(key)) return { error: "" };
  const before = selected?.id;
  noteAnswer(gesture);
  const reply = await askBusily({ ask: "decide", gesture }, key);
  if (!reply.error) toast(`Saved: ${live.undo}`);
  else if (!isQuiet) toast(reply.error, { isError: true });
  const made = items.get(reply.made?.[0]);
  if (made && follow && !guide && (!selected || selected.id === before)) select(made, { zooms: false });
  return reply;
}

async function travel(way) {
  if (!live[way]) return;
  const reply = await askBusily({ ask: way });
  if (reply.error && !live[way]) return; // the key was held down past the last step
  toast(reply.error ?? `${way === "undo" ? "Undone" : "Redone"}: ${reply.label}`, { isError: Boolean(reply.error) });
  const about = items.get(reply.made?.[0]);
  if (about) guide ? returnTo(about) : select(about, { zooms: false });
}

const fetchNews = () => document.hidden || ask({ ask: "news" });

function followNews() {
  const loop = async () => {
    await fetchNews();
    setTimeout(loop, NEWS_INTERVAL);
  };
  setTimeout(loop, NEWS_INTERVAL);
  addEventListener("focus", fetchNews);
  addEventListener("pointerdown", holdRedrawing, true);
}

function holdRedrawing() {
  released = new Promise((release) => {
    const stop = new AbortController();
    const end = () => (stop.abort(), setTimeout(release));
    for (const type of ["pointerup", "pointercancel", "contextmenu", "keydown"]) {
      addEventListener(type, end, { capture: true, signal: stop.signal });
    }
  });
}
