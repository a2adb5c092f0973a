// The guided pass. Python lists what is worth asking; this only keeps the reader's place in that list.

const QUIET_TIME = 300; // milliseconds for which a new question takes no answer, so that a double stroke gives one
const WORTH_GOING_ON = 0.2; // the share of a round's answers that were corrections
const AGREEING = ["confirm", "dismiss"];
const guideBar = byId("guide");
const skipped = new Set();
const round = new Map(); // by the id of each question so far, whether its answer was a correction; null if it was skipped
let guide = null; // { stage, id, owner, trail, isReady, isCorrected } while the pass runs; `id` is null after a round

const dueIn = (stage) => stage.ids.filter((id) => !skipped.has(id));
const ownerOf = (id) => wholeOf(items.get(id))?.classes[0];
const dueCount = () => live.stages.reduce((sum, stage) => sum + (stage.is_optional ? 0 : dueIn(stage).length), 0);

function startGuide() {
  if (!dueCount()) skipped.clear();
  round.clear();
  guide = { trail: [] };
  advance(0);
  guideBar.focus();
}

function stopGuide() {
  guide = null;
  showSelection();
  canvas.focus();
}

// To the first question from the stage `from` on, and then to those of earlier stages. One class is finished before the next.
function advance(from) {
  if (round.size >= live.round) return goTo(from, null);
  const numbers = live.stages.map((_, at) => (from + at) % live.stages.length);
  const stage = numbers.find((at) => dueIn(live.stages[at]).length && (at === from || !live.stages[at].is_optional));
  const due = stage === undefined ? [] : dueIn(live.stages[stage]);
  const isNear = (id) => stage === guide.stage && guide.owner && ownerOf(id) === guide.owner;
  goTo(stage ?? 0, due.find(isNear) ?? due[0] ?? null);
}

function goTo(stage, id) {
  const step = (guide = { trail: guide.trail, stage, id, owner: ownerOf(id), isReady: false });
  setTimeout(() => guide === step && ((step.isReady = true), showGuide()), QUIET_TIME);
  select(items.get(id) ?? null);
}

function returnTo(item) {
  const isDue = (id) => live.stages.some(({ ids }) => ids.includes(id));
  const id = [item.id, ...item.ends].find(isDue);
  skipped.delete(id);
  round.delete(id);
  id ? goTo(live.stages.findIndex(({ ids }) => ids.includes(id)), id) : select(item);
}

function skip() {
  if (!guide.id) return;
  skipped.add(guide.id);
  round.set(guide.id, null);
  guide.trail.push(guide.id);
  advance(guide.stage);
}

function goBack() {
  const item = items.get(guide.trail.pop());
  if (item) returnTo(item);
}

// After any change: the question may have been answered, here or elsewhere.
function followGuide() {
  if (!guide?.id || live.stages[guide.stage].ids.includes(guide.id)) return;
  round.set(guide.id, guide.isCorrected ?? null);
  advance(guide.stage);
}

function noteAnswer(gesture) {
  if (isAtQuestion()) guide.isCorrected ||= !AGREEING.includes(gesture.do) && !(gesture.value && gesture.value === items.get(gesture.id)?.bounds);
}

const isAtQuestion = () => guide?.id && wholeOf(items.get(guide.id)) === selected;

function choose(choice) {
  if (!isAtQuestion() || !guide.isReady || pending.size) return;
  const offer = offersFor(selected).find((one) => one.do === choice.do);
  if (offer) take(offer, selected, guideBar);
  else if (choice.value) decide({ do: choice.do, id: guide.id, value: choice.value });
}

function showGuide() {
  if (!live) return;
  refill(byId("start-guide"), guide ? "End the pass" : ["Guided pass", dueCount() > 0 && make("span.badge", Math.min(dueCount(), live.round))]);
  guideBar.hidden = !guide;
  if (!guide) return;
  const stageButton = (stage, at) => button(".stage", [stage.name, make("span.badge", dueIn(stage).length)], () => (guide.id || round.clear(), advance(at)), { key: stage.name, tabIndex: -1, ariaCurrent: at === guide.stage && Boolean(guide.id), disabled: !dueIn(stage).length });
  refill(guideBar, make("div.stages", live.stages.map(stageButton), make("span.spring"), guide.id && [make("small.faint", `${round.size + 1} of ${Math.max(round.size + 1, Math.min(round.size + dueCount(), live.round))}`), keyButton("←", "Back", goBack, { disabled: !guide.trail.length }), keyButton("→", "Skip", skip)]), make("div.asking", guide.id ? guideQuestion() : adviceToStop()));
}

const keyButton = (key, label, action, properties) => button("", [make("kbd", { ariaHidden: true }, key.toUpperCase()), label], action, { key: label, ...properties });

function guideQuestion() {
  const [stage, item] = [live.stages[guide.stage], items.get(guide.id)];
  const asked = make("p", { role: "status" }, stage.question ? [make("b", item.title), `: ${stage.question.toLowerCase()}`] : make("b", item.question));
  if (!isAtQuestion()) return [asked, button("", "Go back to it", () => (select(item), guideBar.focus()))];
  const choices = stage.choices.filter((choice) => choice.value || offersFor(selected).some((offer) => offer.do === choice.do));
  const choiceButton = (choice) => keyButton(choice.key, choice.label, once(() => choose(choice)), { ariaDisabled: !guide.isReady, className: choice.value && choice.value === item.bounds ? "guessed" : "" });
  return [asked, choices.map(choiceButton)];
}

// Going on pays while classes are in doubt, or while many answers are corrections.
function adviceAfterRound() {
  const answers = [...round.values()].filter((answer) => answer !== null);
  const corrected = answers.filter(Boolean).length;
  const essential = live.stages.flatMap((stage) => (stage.is_essential ? dueIn(stage) : [])).length;
  const tally = answers.length ? ` You corrected ${corrected} of ${answers.length}.` : "";
  if (essential) return [make("b", "Go on."), `${tally} The rest depends on ${counted(essential, "more question")} about classes.`];
  if (corrected >= WORTH_GOING_ON * answers.length) return [make("b", "The classes are done."), `${tally} Go on for the details that you need; ${dueCount()} are left, the more central first.`];
  return [make("b", "You can stop here."), `${tally} The ${dueCount()} left are about details, and guessed bounds stay marked.`];
}

function adviceAtEnd(skippedCount) {
  if (skippedCount) return make("b", `That is all, apart from ${skippedCount} that you skipped.`);
  const rates = [...items.values()].flatMap((item) => item.rate ?? []);
  const rest = rates.length ? ` Of the ${rates.length} elements that you have not settled, expect about ${Math.round(rates.reduce((sum, rate) => sum + 100 - rate, 0) / 100)} to differ from a reference model.` : "";
  return [make("b", "You can stop here."), " The least sure elements and the open questions are done.", rest];
}

function adviceToStop() {
  const left = live.stages.flatMap((stage) => (stage.is_optional ? [] : stage.ids)).length;
  const advice = make("p", { role: "status" }, dueCount() ? adviceAfterRound() : adviceAtEnd(left));
  return [advice, left > 0 && keyButton("g", dueCount() ? "Go on" : "Ask those again", startGuide), button(".primary", "Save model…", previewSave)];
}

function watchGuide() {
  byId("start-guide").onclick = once(() => (guide ? stopGuide() : startGuide()));
  onKeys(guideBar, { ArrowRight: skip, ArrowLeft: goBack, Escape: stopGuide });
  addEventListener("keydown", (event) => {
    if (!guide?.id || event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || popup || dialog.open) return;
    const choice = live.stages[guide.stage].choices.find(({ key }) => key === event.key.toLowerCase());
    if (choice) event.preventDefault(), choose(choice);
  });
}
