// The mark that a tick, a typed number or a key makes of the one that is there.
import { markPart, NO_MARK, rounded } from "./queue.js";

export const typed = (points) => ({ ...NO_MARK, adjustment: points });

/** A tick moves the mark by its item's points. */
export function ticked(queue, entry, marking, item) {
  const ticks = queue.items.filter((each) => marking.ticks.includes(each.id) !== (each === item)).map(({ id }) => id);
  const start = queue.points(marking) === null ? queue.start(entry) : marking.start;
  const after = { ...markPart(marking), ticks, start };
  if (ticks.length) return after;
  // With the last tick gone, only a mark that was typed is left.
  const left = marking.adjustment !== null && (start ?? 0) + marking.adjustment >= 0;
  return left ? typed(queue.points(after)) : NO_MARK;
}

/** The mark `points`. Any ticks stay, and an adjustment makes up the difference. */
export function adjusted(queue, marking, points) {
  if (points === null || !marking.ticks.length) return typed(points);
  const unadjusted = { ...markPart(marking), adjustment: null };
  if (points === queue.points(unadjusted)) return unadjusted;
  return { ...unadjusted, adjustment: rounded(points - (marking.start ?? 0) - queue.worth(marking.ticks)) };
}

/** Every item that earns points, if they come to full marks; or else just the number. */
export function full(queue) {
  const ticks = queue.earnable();
  return ticks.length && queue.worth(ticks) >= queue.most ? { ...NO_MARK, ticks } : typed(queue.most);
}

/** Another answer's mark, whose ticks start from this answer's own mark from the tests. */
export function copied(marking, entry) {
  return { ...markPart(marking), start: marking.start === null ? null : entry.auto ?? marking.start };
}
