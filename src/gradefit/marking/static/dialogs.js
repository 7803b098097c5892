// The dialogs: editing an item, a student's results, finding a student.
import { call } from "./server.js";
import { $, list, parseNumber, say } from "./view.js";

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
  const pick = (n) => { $("finder").close(); go(found[n].id); };
  const draw = () => list("found", found.map(({ label }) => label), chosen, pick);
  const search = () => {
    const parts = $("search").value.normalize("NFKC").split(/[\s,]+/).filter(Boolean);
    const matching = students.filter(({ spellings }) => parts.every((part) => holds(spellings.normalize("NFKC"), part)));
    [found, chosen] = [parts.length ? matching.slice(0, 8) : [], 0];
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
  ({ students } = await call("students", { question: queue.question.key }));
  search();
}
