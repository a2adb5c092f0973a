// Shows a state, and wires the page up.

const firstState = JSON.parse(byId("state").textContent);
const scope = firstState.scope;
const typeList = document.body.appendChild(make("datalist", { id: "types" }));

function show(state) {
  takeState(state);
  showText();
  showDiagram();
  showHeader();
  showPanels();
  followGuide();
  showSelection();
}

function showHeader() {
  const count = (...kinds) => itemsOf(...kinds).length;
  const links = count("association", "generalization", "realization");
  byId("counts").textContent = [counted(count("class", "interface"), "class", "classes"), counted(count("attribute"), "attribute"), counted(links, "link")].join(" · ");
  if (!live) return;
  for (const [way, keys] of [["undo", "Ctrl+Z"], ["redo", "Ctrl+Y"]]) Object.assign(byId(way), { ariaDisabled: !live[way], title: `${live[way]} (${keys})` });
  byId("save").classList.toggle("behind", live.is_model_behind);
  byId("save").title = `${live.model_file}${live.is_model_behind ? " lacks the latest changes" : ""} (Ctrl+S)`;
  const problem = live.problem && `${live.problem} This page shows the last state that could be read, and follows once the file is mended.`;
  Object.assign(byId("problem"), { hidden: !hasEnded && !problem, textContent: hasEnded ? ENDED : problem });
  typeList.replaceChildren(...live.types.map((value) => make("option", { value })));
}

async function addSentence(event) {
  event.preventDefault();
  const [input, refusal] = [byId("sentence"), byId("refusal")];
  const value = input.value.trim();
  if (!value) return;
  const { error, rewording, made } = await decide({ do: "add", value }, { follow: true, isQuiet: true });
  if (made && input.value.trim() === value) input.value = "";
  const useRewording = () => ((input.value = rewording), (refusal.hidden = true), input.focus());
  if (error !== "") refill(Object.assign(refusal, { hidden: !error }), make("p.error", error), rewording && button("", "Use that wording", useRewording));
}

function watchDivider() {
  const divider = byId("divider");
  divider.onpointerdown = (event) => divider.setPointerCapture(event.pointerId);
  divider.onpointermove = (event) => {
    if (divider.hasPointerCapture(event.pointerId)) document.body.style.setProperty("--reading", `clamp(300px, ${event.clientX}px, 100% - 560px)`);
  };
}

function watchKeys() {
  const isFree = (event) => !popup && !dialog.open && !isTyping(event);
  const unlessTyping = (action) => (event) => isFree(event) && void action();
  // The browser's own undo is for a field in use only. Elsewhere it would jump to the last one.
  const history = (way) => (event) => {
    if (popup || dialog.open) return !isTyping(event);
    return !(event.target.isUnsent?.() ?? (isTyping(event) && event.target.value)) && void travel(way);
  };
  onKeys(window, {
    "/": unlessTyping(openSearch),
    "?": unlessTyping(showKeys),
    "]": unlessTyping(() => stepPlace(1)),
    "[": unlessTyping(() => stepPlace(-1)),
    t: unlessTyping(() => (openTab("Text"), text.focus(), stepInText("mark", 1))),
    d: unlessTyping(() => (canvas.focus(), stepInDiagram(0, 0))),
    Escape: unlessTyping(() => select(null)),
    ...(live && {
      g: unlessTyping(() => (guide?.id ? guideBar.focus() : startGuide())),
      s: unlessTyping(() => byId("sentence").focus()),
      F2: unlessTyping(editName),
      "Ctrl+z": history("undo"),
      "Ctrl+y": history("redo"),
      "Ctrl+Shift+z": history("redo"),
      "Ctrl+s": () => void (dialog.open || previewSave()),
    }),
  });
  // A key that is held down presses a button once.
  addEventListener("keydown", (event) => event.repeat && ["Enter", "Delete"].includes(event.key) && !isTyping(event) && event.preventDefault(), true);
}

function watchDeciding() {
  byId("undo").onclick = () => travel("undo");
  byId("redo").onclick = () => travel("redo");
  byId("save").onclick = once(previewSave);
  byId("new").onclick = once((event) => offerMenu(event.currentTarget, EMPTY_ITEM, live.offers.model));
  byId("tidy").onclick = once(() => askBusily({ ask: "tidy" }).then(() => openAt(mainShape())));
  byId("add").onsubmit = addSentence;
  onKeys(byId("add"), { Escape: () => ((byId("refusal").hidden = true), canvas.focus()) });
  watchGuide();
  followNews();
}

document.body.classList.toggle("report", !firstState.live);
show(firstState);
openAt(mainShape());
scrollToPlace(all(text, "mark").find(isModelled)); // past a cover and a table of contents
byId("search").onclick = openSearch;
byId("help").onclick = showKeys;
for (const watch of [watchText, watchCamera, watchDiagram, watchInspector, watchPanels, watchDivider, watchKeys]) watch();
dialog.onclose = () => document.activeElement === document.body && canvas.focus(); // its opener was redrawn
if (live) watchDeciding();
