// The comment box, with its preview and the earlier comments on this question.
import { call } from "./server.js";
import { $, list } from "./view.js";

const OFFERED = 5;
let previewed = "";

export async function preview() {
  const text = $("comment").value.trim();
  if (text === previewed) return;
  previewed = text;
  const { html } = text ? await call("preview", { text }).catch(() => ({ html: "" })) : { html: "" };
  if (text !== previewed) return;
  $("preview").innerHTML = html;
  $("preview").hidden = !html;
}

/** `earlier` gives all the comments so far; `begin` is called on entering the box, and returns what saves its text. */
export function setUpComments(earlier, begin) {
  const box = $("comment");
  let offers = [], chosen = -1, opened = "", save;

  const use = (n) => { box.value = offers[n]; box.blur(); };
  const draw = () => list("earlier", offers, chosen, use);
  function offer() {
    const counts = new Map(), words = box.value.toLowerCase().split(/\s+/);
    for (const text of earlier()) if (text && text !== box.value) counts.set(text, (counts.get(text) ?? 0) + 1);
    offers = [...counts.keys()].filter((text) => words.every((word) => text.toLowerCase().includes(word)))
      .sort((a, b) => counts.get(b) - counts.get(a)).slice(0, OFFERED);
    chosen = -1;
    draw();
  }

  box.onfocus = () => { opened = box.value; save = begin(); offer(); };
  box.oninput = () => { offer(); preview(); };
  box.onblur = () => {
    $("earlier").hidden = true;
    if (box.value !== opened) save(box.value.trim());
  };
  box.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && offers.length) {
      chosen = Math.max(-1, Math.min(offers.length - 1, chosen + step));
      draw();
    } else if (event.key === "Enter" && !event.shiftKey && chosen >= 0) use(chosen);
    else if ((event.key === "Enter" && !event.shiftKey) || event.key === "Escape") box.blur();
    else return;
    event.preventDefault();
  };
}
