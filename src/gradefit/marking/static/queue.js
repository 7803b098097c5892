// One question's answers and marks. A change shows at once, and counts as saved only when the
// server has said so. Changes go one at a time, in order, and are sent again until it answers.
import { call, Refusal } from "./server.js";

const RETRY_MS = 1500;
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Says "change", "trouble" and "refused". */
export const events = new EventTarget();
const tell = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

export const outbox = { size: 0, failing: false, last: Promise.resolve() };

function inTurn(job) {
  outbox.size++;
  const done = outbox.last.then(job).finally(() => { outbox.size--; tell("change"); });
  outbox.last = done.catch(() => {});
  tell("change");
  return done;
}

async function insist(name, request) {
  for (;;) {
    try {
      return await call(name, request);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      outbox.failing = true;
      tell("trouble", error.message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } finally {
      outbox.failing = false;
    }
  }
}

export class Queue {
  static async open(question) {
    await outbox.last;
    return Object.assign(new Queue(), await call("question", { question: question.key }), { question });
  }

  readAhead = new Map(); // by student and work: a promise of the answer
  drafts = new Map(); // by student: the marking that is on its way to the server
  edits = 0;

  marking(entry) {
    return this.drafts.get(entry.student) ?? entry.marking;
  }

  /** The person's mark, if there is one. */
  manual(entry) {
    const draft = this.drafts.get(entry.student);
    const unmoved = !draft || same({ ...draft, comment: "" }, { ...entry.marking, comment: "" });
    return unmoved ? entry.manual : this.points(draft);
  }

  points({ ticks, adjustment }) {
    if (!ticks.length && adjustment === null) return null;
    const sum = this.items.reduce((sum, item) => sum + (ticks.includes(item.id) ? item.points : 0), 0);
    return Math.max(0, Math.min(this.most, sum + (adjustment ?? 0)));
  }

  waits(entry) {
    const draft = this.drafts.get(entry.student);
    return draft ? draft.outdated || (this.manual(entry) ?? entry.auto) === null : entry.waiting;
  }

  identical(entry) {
    return this.entries.filter((other) => other !== entry && other.group === entry.group && this.waits(other));
  }

  /** The answer to show. One that was not read ahead brings its entry up to date. */
  async answer(entry) {
    const key = `${entry.student}/${entry.work}`, edits = this.edits;
    const isFresh = !this.readAhead.has(key) && !outbox.size;
    const answer = await this.fetch(entry);
    this.readAhead.delete(key);
    if ((isFresh && edits === this.edits) || answer.entry.work !== entry.work) this.take({ entries: [answer.entry] });
    return answer;
  }

  fetch(entry) {
    const key = `${entry.student}/${entry.work}`;
    if (!this.readAhead.has(key)) {
      const asked = call("answer", { question: this.question.key, student: entry.student });
      asked.catch(() => this.readAhead.delete(key));
      this.readAhead.set(key, asked);
    }
    return this.readAhead.get(key);
  }

  /** Give each [entry, marking], unless it is no longer `seen` as it was. */
  save(pairs) {
    const changes = pairs.map(([entry, after, seen = {}]) => (
      { student: entry.student, work: entry.work, before: this.marking(entry), after, ...seen }));
    for (const { student, after } of changes) this.drafts.set(student, after);
    this.edits++;
    inTurn(async () => {
      const reply = await insist("save", { question: this.question.key, changes }).catch((error) => (
        { entries: [], refused: Object.fromEntries(changes.map(({ student }) => [student, error.message])) }));
      this.take(reply);
      for (const { student, work, after } of changes) {
        if (this.drafts.get(student) === after) this.drafts.delete(student);
        if (!Object.hasOwn(reply.refused, student)) continue;
        const entry = this.entries.find((each) => each.student === student);
        tell("refused", { queue: this, entry, work, mine: after, reason: reply.refused[student] });
      }
    });
    return changes;
  }

  changeItem(before, after) {
    this.edits++;
    return inTurn(async () => {
      const reply = await call("item", { question: this.question.key, before, after });
      this.take(reply);
      return reply.moved;
    });
  }

  /** Take in others' marks. The answer in view keeps what was seen, so a clash is always told. */
  async refresh(inView) {
    const edits = this.edits;
    if (outbox.size) return;
    const reply = await call("marks", { question: this.question.key });
    if (edits !== this.edits) return;
    const kept = inView();
    const isSeen = (entry) => entry.work === kept.work && same(entry.marking, kept.marking);
    this.take({ ...reply, entries: reply.entries.filter((e) => e.student !== kept?.student || isSeen(e)) });
    tell("change");
  }

  take({ items = this.items, most = this.most, entries }) {
    Object.assign(this, { items, most });
    const known = new Map(this.entries.map((entry) => [entry.student, entry]));
    for (const entry of entries) {
      if (known.has(entry.student)) Object.assign(known.get(entry.student), entry);
      else this.entries.push(entry);
    }
  }
}
