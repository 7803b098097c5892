// What each key and button does.
import { preview, setUpComments } from "./comments.js";
import { amendRefusal, editItem, findStudent, showResults, tellRefusal } from "./dialogs.js";
import { events, outbox, Queue, same } from "./queue.js";
import { call, Refusal } from "./server.js";
import { $, drawMark, drawQuestion, drawQuestions, drawStatus, parseNumber, say, toast } from "./view.js";

const REFRESH_MS = 4000;
const READ_AHEAD = 6;
const KEYS = {
  Enter: "onward", ArrowRight: "next", ArrowLeft: "previous", 0: "none", f: "full", x: "clear",
  s: "same", a: "identical", k: "keep", p: "adjust", c: "comment", u: "undo", e: "edit", "+": "add",
  r: "results", n: "names", "[": "questionBefore", "]": "questionAfter", "/": "find", "?": "help",
};

let questions = [], queue, entry;
let inView = null; // the entry and the version of its work that are on the screen
let lastGiven = null, picksItem = false, adjustedFrom = "";
const undoing = [];

const isInView = () => inView?.entry === entry && inView.work === entry.work;
const complain = (error) => (error instanceof Refusal ? toast(error.message) : say("trouble", error.message));

function draw() {
  drawStatus();
  if (!entry) return;
  drawMark(queue, entry);
  $("finished").hidden = outbox.size > 0 || questions.some((question) => question.waiting);
  preview();
}

/** The entries after this one, going round, in the marker's direction. */
function ahead() {
  const order = $("backwards").checked ? queue.entries.toReversed() : queue.entries;
  const at = order.indexOf(entry);
  return [...order.slice(at + 1), ...order.slice(0, Math.max(at, 0))];
}

async function show(wanted) {
  document.activeElement.blur();
  entry = wanted;
  $("answer").setAttribute("aria-busy", true);
  draw();
  const answer = await queue.answer(wanted);
  if (entry !== wanted) return;
  inView = { entry, work: answer.entry.work };
  $("answer").innerHTML = answer.html;
  $("answer").scrollTop = 0;
  $("answer").setAttribute("aria-busy", false);
  $("name").textContent = answer.name;
  say("notice", answer.hold);
  draw();
  for (const next of ahead().filter((each) => queue.waits(each)).slice(0, READ_AHEAD)) queue.fetch(next);
}

async function open(question, student) {
  document.activeElement.blur();
  const earlier = inView;
  inView = null; // keys that are meant for the next question must not mark this one
  const opened = await Queue.open(question).finally(() => { inView = earlier; });
  question.waiting = opened.entries.filter((each) => each.waiting).length;
  if (!opened.entries.length) return toast("No graded submission has this question.");
  document.activeElement.blur();
  [queue, entry, lastGiven] = [opened, null, null];
  drawQuestion(queue);
  const order = ahead();
  await show(order.find((each) => each.student === student) ?? order.find((each) => each.waiting) ?? order[0]);
}

/** Save [entry, marking] pairs as one step that can be undone. */
function give(pairs) {
  if (!isInView()) return toast("That was not saved, since the answer is still loading.");
  const { question } = queue, changes = queue.save(pairs), at = entry.student;
  lastGiven = { ...pairs[0][1], outdated: false };
  undoing.push(async () => {
    if (queue.question !== question) await open(question, at);
    const find = (student) => queue.entries.find((each) => each.student === student);
    queue.save(changes.map(({ student, work, before, after }) => [find(student), before, { work, before: after }]));
    await show(find(at));
  });
}

function change(parts) {
  const before = queue.marking(entry), after = { ...before, ...parts };
  if (!amendRefusal(entry, parts) && !same(before, after)) give([[entry, after]]);
}

const score = (ticks, adjustment) => change({ ticks, adjustment, outdated: false });

function tick(position) {
  const { ticks, adjustment } = queue.marking(entry), item = queue.items[position];
  if (!item) return;
  const ticked = queue.items.filter((each) => ticks.includes(each.id) !== (each === item));
  // Without ticks the box holds a whole mark, which the first tick replaces.
  score(ticked.map((each) => each.id), ticks.length && ticked.length ? adjustment : null);
}

async function changeItem(before, after) {
  const { question } = queue;
  const moved = await queue.changeItem(before, after).catch(async (error) => {
    await queue.refresh(() => entry);
    throw error;
  });
  const now = after && (before ? after : queue.items.at(-1));
  undoing.push(async () => {
    if (queue.question !== question) await open(question);
    await queue.changeItem(now, before);
  });
  toast(`The rubric is saved. Marks that moved with it: ${moved}.`);
}

function step(by) {
  const { entries } = queue;
  return show(entries.at((entries.indexOf(entry) + by) % entries.length));
}

const stepQuestion = (by) => open(questions.at((questions.indexOf(queue.question) + by) % questions.length), entry.student);

const actions = {
  async onward() {
    const next = ahead().find((each) => queue.waits(each));
    if (next) return show(next);
    if (queue.waits(entry)) return toast("This is the last answer that waits in this question.");
    const question = questions.find((each) => each.waiting);
    if (question) await open(question);
    if (question) toast(`That question is done. This is ${question.name} in ${question.assignment}.`);
  },
  next: () => step(1),
  previous: () => step(-1),
  questionAfter: () => stepQuestion(1),
  questionBefore: () => stepQuestion(-1),
  none: () => score([], 0),
  full() {
    const ticks = queue.items.filter((item) => item.points > 0).map((item) => item.id);
    score(ticks, +(queue.most - (queue.points({ ticks, adjustment: 0 }))).toFixed(4) || (ticks.length ? null : 0));
  },
  clear: () => score([], null),
  keep: () => change({ outdated: false }),
  same: () => lastGiven && change(lastGiven),
  identical() {
    const others = queue.identical(entry);
    if (!others.length || !isInView()) return;
    if (queue.waits(entry)) return toast("Mark this answer first.");
    const marking = queue.marking(entry);
    give(others.map((other) => [other, { ...marking, comment: queue.marking(other).comment || marking.comment }]));
    toast(`Identical answers that got this mark: ${others.length}.`);
  },
  adjust() { $("adjustment").focus(); $("adjustment").select(); },
  comment: () => $("comment").focus(),
  undo: () => (undoing.length ? undoing.pop()() : toast("There is nothing to undo.")),
  edit() { picksItem = true; toast("Press the number of the item to edit."); },
  add: () => editItem(null, changeItem),
  results: () => showResults(queue, entry),
  names() { $("name").hidden = !$("name").hidden; },
  find: () => findStudent(queue, (student) => {
    $("name").hidden = false;
    show(queue.entries.find((each) => each.student === student) ?? entry).catch(complain);
  }),
  help: () => $("help").showModal(),
  close: () => document.querySelector("dialog[open]").close(),
};

async function act(name) {
  try {
    await actions[name]();
  } catch (error) {
    complain(error);
  }
}

document.addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isUndo = key === "z" && (event.ctrlKey || event.metaKey);
  const isShortcut = (event.ctrlKey || event.metaKey || (event.altKey && !"[]".includes(key))) && !event.getModifierState("AltGraph");
  if (event.defaultPrevented || !entry || (isShortcut && !isUndo)) return;
  if (event.target.matches("input:not([type=checkbox]), textarea, select")) return;
  if ($("conflict").open && key === "m" && !$("insist").hidden) return $("insist").click();
  if ($("results").open && key === "r") return $("results").close();
  if (document.querySelector("dialog[open]") || (key === "Enter" && event.target.matches("button, summary"))) return;
  const isDigit = /^[0-9]$/.test(key), edits = picksItem;
  if (key !== "Shift") picksItem = false;
  if (event.repeat && !key.startsWith("Arrow")) return;
  if (isDigit && !queue.items.length) return actions.adjust(); // the digit lands in the box
  if (isDigit && edits) queue.items[key - 1] && editItem(queue.items[key - 1], changeItem);
  else if (isDigit && key !== "0") tick(key - 1);
  else if (isUndo || KEYS[key]) act(isUndo ? "undo" : KEYS[key]);
  else return;
  event.preventDefault();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest(".prose a"), button = event.target.closest("button");
  if (link) {
    event.preventDefault(); // the page stays, with its token and its unsaved changes
    if (/^https?:/i.test(link.getAttribute("href"))) window.open(link.href, "_blank", "noreferrer");
  }
  if (!button || !entry) return;
  if (event.detail && !button.closest("dialog")) button.blur(); // or Enter would press it again
  const position = button.closest("li")?.dataset.position;
  if (button.dataset.action) act(button.dataset.action);
  else if (button.matches(".tick")) tick(position);
  else if (button.matches(".edit")) editItem(queue.items[position], changeItem);
});

/** Save the box's number. Returns whether it could be. */
function adjust(isConfirmed) {
  const amount = parseNumber($("adjustment").value), { ticks } = queue.marking(entry);
  if ($("adjustment").value === adjustedFrom && !isConfirmed) return true;
  const least = ticks.length ? -queue.most : 0, fits = amount === null || (amount >= least && amount <= queue.most);
  if (fits) change({ adjustment: amount, outdated: false });
  else toast(`That was not saved. Give a number from ${least} to ${queue.most}.`);
  return fits;
}

$("adjustment").onfocus = () => { adjustedFrom = $("adjustment").value; };
$("adjustment").onblur = () => { adjust(false); draw(); };
$("adjustment").onkeydown = (event) => {
  if (event.key === "Escape") $("adjustment").value = adjustedFrom;
  else if (event.key !== "Enter" || !adjust(true)) return;
  event.preventDefault();
  $("adjustment").blur();
  if (event.key === "Enter" && !queue.items.length && queue.question.written) act("onward");
};
$("questions").onchange = ({ target }) => open(questions.find(({ key }) => key === target.value)).catch(complain);
$("backwards").onchange = () => open(queue.question).catch(complain);
setUpComments(() => queue.entries.map((each) => queue.marking(each).comment), (comment) => change({ comment }));

events.addEventListener("change", () => {
  if (!outbox.size) say("trouble");
  if (inView?.entry === entry && entry && !isInView()) show(entry).catch(complain);
  else draw();
});
events.addEventListener("trouble", ({ detail }) => {
  say("trouble", `${detail} Your latest changes are not saved. This page keeps trying while it is open.`);
  drawStatus();
});
events.addEventListener("refused", ({ detail }) => tellRefusal(detail));
addEventListener("beforeunload", (event) => {
  document.activeElement.blur();
  if (outbox.size) event.preventDefault();
});

/** Less often in a large class, so that it takes little of the server's time. */
async function keepRefreshing() {
  const start = performance.now();
  if (!document.hidden) await queue?.refresh(() => entry).catch(complain);
  setTimeout(keepRefreshing, Math.min(60_000, REFRESH_MS + 20 * (performance.now() - start)));
}
keepRefreshing();

try {
  ({ questions } = await call("questions"));
  questions.sort((a, b) => a.assignment.localeCompare(b.assignment) || b.written - a.written);
  drawQuestions(questions);
  await open(questions.find((question) => question.waiting) ?? questions[0]);
} catch (error) {
  say("loading");
  say("trouble", error.message);
}
