// One question's answers and marks. A change shows at once, and counts as saved only when the
// server has said so. Calls go one at a time, in order, and a change is sent until it is answered.
import { call, Refusal } from "./server.js";

const RETRY_MS = 1500;
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const rounded = (value) => +value.toFixed(4);

// A marking has two parts, and a change to one never clashes with the other.
export const markPart = ({ ticks, adjustment, start, outdated }) => ({ ticks, adjustment, start, outdated });
export const commentPart = ({ comment, comment_outdated }) => ({ comment, comment_outdated });
export const NO_MARK = { ticks: [], adjustment: null, start: null, outdated: false };
const NO_COMMENT = { comment: "", comment_outdated: false };
export const wantsAnotherLook = (marking) => marking.outdated || marking.comment_outdated;

/** A marking without what was given to earlier work. */
export const afresh = (marking) => ({ ...marking, ...(marking.outdated && NO_MARK), ...(marking.comment_outdated && NO_COMMENT) });

/** The parts that a change alters, as it leaves them. */
export const altered = ({ before, after }) => ({
  ...(!same(markPart(before), markPart(after)) && { ...markPart(after), version: after.version }),
  ...(!same(commentPart(before), commentPart(after)) && commentPart(after)),
});

/** Says "change", "refused" and "rubric". */
export const events = new EventTarget();
const tell = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

/** How many changes are on their way, and why the server was last out of reach. */
export const outbox = { size: 0, trouble: "" };
let lastCall = Promise.resolve();

export function inTurn(job) {
  const done = lastCall.then(job);
  lastCall = done.catch(() => {});
  return done;
}

function send(job) {
  outbox.size++;
  tell("change");
  return inTurn(job).finally(() => { outbox.size--; tell("change"); });
}

async function insist(name, request) {
  for (;;) {
    try {
      return await call(name, request);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      outbox.trouble = error.message;
      tell("change");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export class Queue {
  static open(question) {
    return inTurn(async () => Object.assign(new Queue(), await call("question", { question: question.key }), { question }));
  }

  readAhead = new Map(); // by answerKey: a promise of the answer
  drafts = new Map(); // by student: the changes that are on their way to the server

  find(student) {
    return this.entries.find((each) => each.student === student);
  }

  marking(entry) {
    const drafts = this.drafts.get(entry.student);
    return drafts?.length ? Object.assign({}, entry.marking, ...drafts.map(altered)) : entry.marking;
  }

  /** The work and its marking as they are now, to base a change on. */
  base(entry) {
    return { work: entry.work, marking: this.marking(entry) };
  }

  /** The person's mark for this work, if there is one. */
  manual(entry) {
    const marking = this.marking(entry);
    return marking.outdated ? null : marking === entry.marking ? entry.manual : this.points(marking);
  }

  worth(ticks) {
    return rounded(this.items.reduce((sum, item) => sum + (ticks.includes(item.id) ? item.points : 0), 0));
  }

  earnable() {
    return this.items.filter((item) => item.points > 0).map((item) => item.id);
  }

  /** What a first tick is added to: the tests' mark, or full marks if items can only take away. */
  start(entry) {
    const deducts = !this.earnable().length && this.items.some((item) => item.points < 0);
    return entry.auto ?? (deducts ? this.most : null);
  }

  points({ ticks, adjustment, start }) {
    if (!ticks.length && adjustment === null) return null;
    return Math.max(0, Math.min(this.most, rounded((start ?? 0) + this.worth(ticks) + (adjustment ?? 0))));
  }

  waits(entry) {
    return this.needsMark(entry) || entry.regrade?.reply === "";
  }

  needsMark(entry) {
    const marking = this.marking(entry);
    if (marking === entry.marking) return entry.waiting;
    return wantsAnotherLook(marking) || (this.points(marking) ?? entry.auto) === null;
  }

  countWaiting() {
    return this.entries.filter((each) => this.waits(each)).length;
  }

  identical(entry) {
    return this.entries.filter((other) => other !== entry && other.group === entry.group);
  }

  /** It changes whenever there is something else to show for this student. */
  answerKey(entry) {
    return `${entry.student}/${entry.work}/${entry.auto}`;
  }

  /** The answer to show, which is no longer kept. */
  answer(entry) {
    const asked = this.fetch(entry);
    this.readAhead.delete(this.answerKey(entry));
    return asked;
  }

  fetch(entry) {
    const key = this.answerKey(entry);
    if (!this.readAhead.has(key)) {
      const asked = call("answer", { question: this.question.key, student: entry.student });
      asked.catch(() => this.readAhead.delete(key));
      this.readAhead.set(key, asked);
    }
    return this.readAhead.get(key);
  }

  /** Give each entry its `parts`, unless they, or the work, are no longer as in its `base`. */
  save(wishes) {
    const changes = wishes.map(({ entry, base: { work, marking: before }, parts }) => {
      const id = crypto.randomUUID();
      // A new mark does not inherit the comment on earlier work.
      const after = { ...("ticks" in parts ? afresh(before) : before), ...parts, version: id };
      return { id, student: entry.student, work, before, after };
    });
    for (const change of changes) this.drafts.set(change.student, [...this.drafts.get(change.student) ?? [], change]);
    send(async () => {
      const reply = await insist("save", { question: this.question.key, changes }).catch((error) => (
        { entries: [], refused: Object.fromEntries(changes.map(({ student }) => [student, error.message])) }));
      this.take(reply);
      changes.forEach((change, n) => {
        this.drafts.get(change.student).shift();
        change.refused = Object.hasOwn(reply.refused, change.student);
        if (change.refused) tell("refused", { queue: this, ...wishes[n], reason: reply.refused[change.student] });
      });
    });
    return changes;
  }

  reply(entry, seen, text) {
    return send(async () => this.take(await insist("reply", { question: this.question.key, student: entry.student, seen, text })));
  }

  changeItem(before, after) {
    return send(async () => {
      const reply = await call("item", { question: this.question.key, before, after });
      this.items = reply.items;
      this.take(reply);
      return reply.moved;
    });
  }

  /** Take in others' marks and new work, and drop work that is no longer graded. Call it in turn. */
  async refresh() {
    const reply = await call("marks", { question: this.question.key });
    this.take(reply);
    const graded = new Set(reply.entries.map((entry) => entry.student));
    this.entries = this.entries.filter((entry) => graded.has(entry.student));
  }

  take({ items = this.items, most = this.most, entries }) {
    if (!same(items, this.items)) tell("rubric", this);
    Object.assign(this, { items, most });
    this.known ??= new Map(this.entries.map((entry) => [entry.student, entry]));
    const listed = new Set(this.entries);
    for (const fresh of entries) {
      const entry = Object.assign(this.known.get(fresh.student) ?? {}, fresh);
      this.known.set(entry.student, entry);
      if (!listed.has(entry)) this.entries.push(entry);
    }
  }
}
