// Drawing the page. Only HTML that the server has cleaned is set as HTML; all else is set as text.
import { outbox } from "./queue.js";

export const $ = (id) => document.getElementById(id);
export const number = (value) => (value === null ? "–" : `${+value.toFixed(2)}`.replace("-", "−"));

/** A typed number, with a decimal point or comma. null if empty, NaN if it is none. */
export function parseNumber(text) {
  const plain = text.trim().replace(",", ".").replace("−", "-");
  return plain === "" ? null : /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** Text that is the same is left alone, which spares the browser a layout. */
function write(element, text) {
  if (element.textContent !== `${text}`) element.textContent = text;
}

export function say(id, text) {
  write($(id), text ?? "");
  $(id).hidden = !text;
}

let fading;
export function toast(text) {
  say("toast", text);
  clearTimeout(fading);
  fading = setTimeout(() => say("toast"), 3500);
}

export function list(id, texts, chosen, pick) {
  $(id).replaceChildren(...texts.map((text, n) => {
    const row = Object.assign(document.createElement("li"), { textContent: text });
    row.setAttribute("aria-selected", n === chosen);
    row.onmousedown = (event) => { event.preventDefault(); pick(n); };
    return row;
  }));
  $(id).hidden = !texts.length;
}

export function drawQuestions(questions) {
  const groups = new Map();
  for (const question of questions) {
    const { assignment, written } = question;
    const label = written ? `${assignment}: written answers` : `${assignment}: exercises`;
    if (!groups.has(label)) groups.set(label, Object.assign(document.createElement("optgroup"), { label }));
    question.option = groups.get(label).appendChild(new Option("", question.key));
    drawOption(question);
  }
  $("questions").replaceChildren(...groups.values());
}

function drawOption({ option, assignment, name, waiting }) {
  const text = waiting ? `${assignment} · ${name} (${waiting} to mark)` : `${assignment} · ${name}`;
  write(option, text);
}

export function drawQuestion(queue) {
  for (const part of ["prompt", "model", "guidance"]) $(part).innerHTML = queue[part];
  $("model-part").hidden = !queue.model;
  $("comment-part").hidden = !queue.takesComments;
  $("questions").value = queue.question.key;
  $("desk").hidden = false;
  $("desk").classList.toggle("exercise", !queue.question.written);
  say("loading");
  document.title = `Marking ${queue.question.assignment} · ${queue.question.name}`;
}

export function drawStatus() {
  const state = outbox.failing ? "failed" : outbox.size ? "saving" : "saved";
  const texts = { failed: `Changes not saved: ${outbox.size}`, saving: "Saving…", saved: "Saved" };
  $("status").dataset.state = state;
  write($("status"), texts[state]);
}

export function drawMark(queue, entry) {
  const marking = queue.marking(entry), manual = queue.manual(entry), size = queue.entries.length;
  const waiting = queue.question.waiting = queue.entries.filter((each) => queue.waits(each)).length;
  drawOption(queue.question);
  write($("count"), `${size - waiting} of ${size} marked`);
  $("done").style.width = `${100 * (1 - waiting / size)}%`;
  write($("position"), `Answer ${queue.entries.indexOf(entry) + 1} of ${size}`);
  const state = queue.waits(entry) ? "waiting" : manual === null ? "automatic" : "marked";
  const automatic = queue.question.written ? "Left blank" : "Marked by the tests";
  const marked = entry.auto === null || queue.question.written ? "Marked" : `The tests gave ${number(entry.auto)}`;
  $("state").dataset.state = state;
  write($("state"), { waiting: "To mark", marked, automatic }[state]);
  $("outdated").hidden = !marking.outdated;
  const identical = queue.identical(entry).length;
  $("identical").hidden = !identical;
  write($("identical-count"), identical === 1 ? "1 identical answer waits." : `${identical} identical answers wait.`);
  write($("points"), number(manual ?? entry.auto));
  write($("most"), number(queue.most));
  write($("adjustment-label"), marking.ticks.length ? "Adjust by" : "Points");
  if (document.activeElement !== $("adjustment")) $("adjustment").value = marking.adjustment ?? "";
  if (document.activeElement !== $("comment")) $("comment").value = marking.comment;
  drawItems(queue, marking);
}

function drawItems(queue, marking) {
  const rows = $("items").children;
  while (rows.length > queue.items.length) $("items").lastElementChild.remove();
  while (rows.length < queue.items.length) $("items").append($("item").content.firstElementChild.cloneNode(true));
  const ticks = queue.entries.flatMap((entry) => queue.marking(entry).ticks);
  queue.items.forEach((item, n) => {
    const users = ticks.filter((id) => id === item.id).length;
    const texts = {
      kbd: n < 9 ? n + 1 : "·",
      ".words": item.text,
      ".advice": item.note,
      ".worth b": item.points > 0 ? `+${number(item.points)}` : number(item.points),
      ".users": users ? `×${users}` : "\u00a0",
    };
    for (const [selector, text] of Object.entries(texts)) write(rows[n].querySelector(selector), text);
    rows[n].dataset.position = n;
    rows[n].querySelector(".tick").setAttribute("aria-checked", marking.ticks.includes(item.id));
  });
}
