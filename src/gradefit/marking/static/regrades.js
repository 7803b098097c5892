// A student's regrade request, and the reply that settles it.
import { $, number, say } from "./view.js";

const drafts = new Map(); // by entry: a reply that is not sent yet, and the one that it replaces
let shown = {};

export function drawRegrade(queue, entry) {
  shown = { queue, entry };
  $("regrade").hidden = !entry.regrade;
  if (!entry.regrade) return;
  const { request, points, reply, marker } = entry.regrade;
  say("regrade-state", reply ? `Regrade settled by ${marker}. The mark was ${number(points)}.` : `The student asks for a regrade from ${number(points)}.`);
  say("request", request);
  const text = drafts.get(entry)?.text ?? reply;
  if ($("reply").value !== text) $("reply").value = text;
}

export function setUpReplies(complain) {
  $("reply").oninput = () => {
    const { entry } = shown;
    drafts.set(entry, { seen: drafts.get(entry)?.seen ?? entry.regrade.reply, text: $("reply").value });
  };
  $("reply").onkeydown = (event) => {
    if (event.key === "Escape") $("reply").blur();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    $("regrade").requestSubmit();
  };
  $("regrade").onsubmit = async (event) => {
    event.preventDefault();
    const { queue, entry } = shown, draft = drafts.get(entry);
    $("reply").blur();
    if (!draft) return;
    await queue.reply(entry, draft.seen, draft.text).catch(complain);
    if (drafts.get(entry) === draft) drafts.delete(entry);
  };
}
