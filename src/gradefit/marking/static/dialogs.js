// The dialogs: editing an item, a change that was not saved, a student's results, finding a student.
import { same } from "./queue.js";
import { call } from "./server.js";
import { $, list, number, parseNumber, say } from "./view.js";

/** `change(before, after)` makes the change, and throws if it cannot. */
export function editItem(item, change) {
  const form = $("editor").querySelector("form"), { points, text, note } = form.elements;
  [points.value, text.value, note.value] = item ? [item.points, item.text, item.note] : ["", "", ""];
  const attempt = (after) => change(item, after).then(() => $("editor").close(), (error) => say("editor-problem", error.message));
  form.onsubmit = (event) => {
    event.preventDefault();
    const worth = parseNumber(points.value);
    if (!Number.isFinite(worth)) say("editor-problem", "Give the points as a number, such as 1.5 or -1.");
    else attempt({ points: worth, text: text.value.trim(), note: note.value.trim(), id: item?.id ?? "" });
  };
  $("remove").hidden = !item;
  $("remove").onclick = () => attempt(null);
  say("editor-problem");
  $("editor").showModal();
  points.select();
}

const refusals = new Map(); // the latest for each answer, until the marker has seen it

export function tellRefusal(refusal) {
  refusals.set(refusal.entry, refusal);
  document.activeElement.blur(); // what was being typed joins the refused change
  showRefusal();
}

/** Add to a refused change that the marker has yet to decide on. Returns whether there is one. */
export function amendRefusal(entry, parts) {
  const refusal = refusals.get(entry);
  if (refusal) refusal.mine = { ...refusal.mine, ...parts };
  return Boolean(refusal);
}

function showRefusal() {
  const [{ queue, entry, work, mine, reason }] = refusals.values();
  const describe = (marking, points) => [
    `${number(points)} / ${number(queue.most)}`,
    ...queue.items.filter((item) => marking.ticks.includes(item.id)).map((item) => `✓ ${item.text}`),
    marking.comment && `“${marking.comment}”`,
  ].join("\n").trim();
  const seen = { before: entry.marking, work };
  say("conflict-reason", reason);
  say("theirs", describe(entry.marking, entry.manual));
  say("mine", describe(mine, queue.points(mine)));
  $("conflict-answer").replaceChildren();
  call("answer", { question: queue.question.key, student: entry.student })
    .then(({ html }) => { $("conflict-answer").innerHTML = html; }, () => {});
  $("insist").hidden = entry.work !== work || same(entry.marking, mine);
  $("insist").onclick = () => {
    queue.save([[entry, mine, seen]]);
    decided();
  };
  $("leave").onclick = $("conflict").oncancel = (event) => {
    event.preventDefault();
    decided();
  };
  function decided() {
    refusals.delete(entry);
    if (refusals.size) showRefusal();
    else $("conflict").close();
  }
  // The focus is on no button, so that a marker who is typing ahead cannot choose by accident.
  if (!$("conflict").open) $("conflict").showModal();
  $("conflict").focus();
}

// A browser may close the dialog whatever its page says.
$("conflict").onclose = () => refusals.size && showRefusal();

export async function showResults(queue, entry) {
  const { html } = await call("results", { question: queue.question.key, student: entry.student });
  $("results-body").innerHTML = html;
  $("results").showModal();
  $("results").focus();
  await Promise.allSettled([...$("results").querySelectorAll("img")].map((image) => image.decode()));
  $("results").querySelector(".here")?.scrollIntoView({ block: "end" });
}

export async function findStudent(queue, go) {
  const collator = new Intl.Collator("en", { sensitivity: "base" }); // takes Ł for l
  const holds = (name, part) => [...name].some((_, at) => !collator.compare(name.slice(at, at + part.length), part));
  let students = [], found = [], chosen = 0;
  const pick = (n) => { $("finder").close(); go(found[n][0]); };
  const draw = () => list("found", found.map(([, name]) => name), chosen, pick);
  const search = () => {
    const part = $("search").value.trim();
    [found, chosen] = [part ? students.filter(([, name]) => holds(name, part)).slice(0, 8) : [], 0];
    draw();
  };
  $("search").value = "";
  $("search").oninput = search;
  $("search").onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !found.length || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (!step) return pick(chosen);
    chosen = (chosen + step + found.length) % found.length;
    draw();
  };
  search();
  $("finder").showModal();
  students = Object.entries((await call("students", { question: queue.question.key })).names);
  search();
}
