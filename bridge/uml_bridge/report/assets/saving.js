// The dialogs: the changes that saving the model would make, and the list of keys.

const dialog = byId("dialog");
const ACTIONS = { remove: "Removed", conflict: "In conflict, so the model's value stays", skip: "Skipped", keep: "Kept, though no longer in the text", rename: "Renamed", change: "Changed", add: "Added" };
const KEYS = [
  ["Anywhere", [["/", "search"], ["[ ]", "previous and next sentence of the selection"], ["T, D", "go to the text, the diagram"], ["Enter, Escape", "into the selection's pane, and back"]]],
  ["Text", [["← →", "marked words"], ["↑ ↓", "sentences"], ["Ctrl+← →", "any word"], ["Shift+← →", "more or fewer words"]]],
  ["Diagram", [["Arrows", "boxes"], ["Page Up, Down", "a class's members and links"], ["Shift+arrows", "pan"], ["+ − 0", "zoom, fit"]]],
];
const DECIDING_KEYS = ["Deciding", [["G", "guided pass"], ["S", "add a sentence"], ["F2, Delete", "edit, remove what has the focus"], ["Ctrl+Z, Ctrl+Y", "undo, redo"], ["Ctrl+S", "save the model"]]];

// The dialog itself takes the focus, so that a second Enter presses nothing.
function openDialog(title, content, ...buttons) {
  dialog.ariaLabel = title;
  dialog.replaceChildren(make("h2", title), make("div.content", content), make("footer", button("", present(buttons).length ? "Cancel" : "Close", once(() => dialog.close())), buttons));
  if (!dialog.open) dialog.showModal();
  dialog.focus();
}

// The focus stays on the page, so that it comes back from the dialog.
function leaveField() {
  if (document.activeElement.matches("input")) (document.activeElement.closest("#inspector") ?? canvas).focus();
}

async function previewSave() {
  if (!dialog.open) leaveField(); // what is being typed counts
  byId("save").ariaBusy = true;
  const preview = await ask({ ask: "preview" });
  byId("save").ariaBusy = false;
  if (preview.error) return toast(preview.error, { isError: true });
  const byAction = groupedBy(preview.changes, (change) => [change.action]);
  const list = ([action, heading]) => byAction.has(action) && [make(`h3.${action}`, `${heading}: ${byAction.get(action).length}`), make("ul", byAction.get(action).map((change) => make("li", change.text)))];
  const how = preview.is_merge ? "Your own edits in that file are kept, and so is a backup." : "This makes a new model with its diagram, for Papyrus.";
  const content = [make("p.faint", how, preview.notes.map((note) => ` ${note}`)), preview.caution && make("p.error", preview.caution), Object.entries(ACTIONS).map(list), !preview.changes.length && make("p", "No element changes.")];
  openDialog(`${preview.is_merge ? "Merge into" : "Create"} ${live.model_file}`, content, button(".primary", "Save", once(({ currentTarget }) => saveModel(preview.token, currentTarget))));
}

async function saveModel(token, pressed) {
  pressed.disabled = true;
  const { error, written } = await ask({ ask: "save", value: token });
  if (error) return openDialog("The model was not saved", make("p.error", error), button(".primary", "Preview again", once(previewSave)));
  dialog.close();
  toast(written.length ? `Wrote ${written.join(", ")}` : `${live.model_file} is up to date.`);
}

function showKeys() {
  const section = ([title, keys]) => make("div", make("h3", title), make("dl", keys.map(([key, effect]) => [make("dt", key), make("dd", effect)])));
  openDialog("Keys", make("div.keys", [...KEYS, ...(live ? [DECIDING_KEYS] : [])].map(section)));
}
