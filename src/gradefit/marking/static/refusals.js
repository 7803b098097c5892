// Changes that the server refused. Each is kept until its marker has chosen what becomes of it.
import { altered, commentPart, events } from "./queue.js";
import { call } from "./server.js";
import { $, describe, say } from "./view.js";

const PAUSE_MS = 700; // a letter that follows another sooner is part of a word, and chooses nothing

export const refusals = new Map(); // by entry
let lastLetter = -Infinity, decide;

/** `decided(queue, entry, base, parts)` is told of each choice. It has no parts if none is kept. */
export function setUpRefusals(decided) {
  decide = decided;
  events.addEventListener("refused", ({ detail }) => {
    const parts = { ...refusals.get(detail.entry)?.parts, ...detail.parts };
    refusals.set(detail.entry, { ...detail, parts });
    showFirst();
  });
  document.addEventListener("focusout", () => setTimeout(() => $("conflict").open || showFirst()));
  $("conflict").onclose = showFirst; // a browser may close the dialog whatever its page says
  $("conflict").onkeydown = (event) => {
    if (!$("conflict").open) return; // once closed, it keeps the focus until the next frame
    const { key, timeStamp, ctrlKey, metaKey } = event;
    event.stopPropagation(); // the key that closes the dialog is not for the page behind it
    if (key.length > 1 || ctrlKey || metaKey) return;
    const button = { m: $("insist"), o: $("insist-comment") }[key.toLowerCase()];
    if (button && !button.hidden && timeStamp - lastLetter > PAUSE_MS) button.click();
    else lastLetter = timeStamp;
  };
}

async function showFirst() {
  const [refusal] = refusals.values();
  if (!refusal || document.activeElement.matches("#comment, #adjustment")) return; // let them finish
  const { queue, entry, parts, reason } = refusal;
  const base = { work: entry.work, marking: entry.marking }, mine = { ...base.marking, ...parts };
  const choose = (kept) => (event) => {
    event.preventDefault();
    refusals.delete(entry);
    decide(queue, entry, base, kept);
    if (refusals.size) showFirst();
    else $("conflict").close();
  };
  say("conflict-reason", reason);
  say("theirs", describe(queue, base.marking));
  say("mine", describe(queue, "ticks" in parts && base.marking.comment_outdated ? { ...mine, comment: "", ...parts } : mine));
  $("leave").onclick = $("conflict").oncancel = choose(null);
  $("insist").onclick = choose(parts);
  $("insist-comment").onclick = choose(commentPart(mine));
  const offer = (isSeen) => {
    const differs = altered({ before: base.marking, after: mine });
    $("insist").hidden = !isSeen || !Object.keys(differs).length;
    $("insist-comment").hidden = !isSeen || !("ticks" in differs && differs.comment);
  };
  offer(refusal.base.work === base.work);
  $("conflict-answer").replaceChildren();
  if (!$("conflict").open) $("conflict").showModal();
  $("conflict").focus(); // on no button, so that a marker who is typing ahead cannot press one

  const answer = await call("answer", { question: queue.question.key, student: entry.student }).catch(() => null);
  if (!answer || [...refusals.values()][0] !== refusal) return;
  $("conflict-answer").innerHTML = answer.html;
  offer(answer.work === base.work);
}
