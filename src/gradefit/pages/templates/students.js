"use strict";
{
  // Laying out thousands of rows is what is slow, so only the first are shown until asked.
  const FIRST_ROWS = 100;
  const table = document.querySelector("#roll");
  const search = document.querySelector(".finder input");
  const showAll = document.querySelector(".show-all");
  const headings = [...table.tHead.rows[0].cells];
  const byText = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;
  // Unicode does not take these letters apart into a plain one and an accent.
  const PLAIN = {
    ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ŧ: "t", ı: "i", ə: "e", ŋ: "n", ς: "σ",
    ß: "ss", æ: "ae", œ: "oe", þ: "th", "’": "'",
  };
  const fold = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/[^ -~]/g, (c) => PLAIN[c] ?? c);
  const students = [...table.tBodies[0].rows].map((row, index) => ({
    row,
    index,
    text: fold(row.textContent),
    keys: [...row.cells].map((cell) => cell.dataset.key),
  }));
  // It is kept in the history, so that Back and Reload return to it.
  const view = history.state ?? { column: 0, sign: 1, limit: FIRST_ROWS };

  function show() {
    const words = fold(search.value).split(/\s+/);
    const found = students.filter(({ text }) => words.every((word) => text.includes(word)));
    found.forEach(({ row }, index) => row.classList.toggle("later", index >= view.limit));
    table.tBodies[0].replaceChildren(...found.map(({ row }) => row));
    search.nextElementSibling.value = `${found.length} of ${students.length}`;
    showAll.hidden = found.length <= view.limit;
    showAll.textContent = `Show all ${found.length}`;
  }

  function sort() {
    const heading = headings[view.column];
    const compare = "numbers" in heading.dataset ? (a, b) => a - b : byText;
    students.sort((first, second) => {
      const [a, b] = [first.keys[view.column], second.keys[view.column]];
      // No score is not a low score: it goes last either way.
      return (a === "") - (b === "") || view.sign * compare(a, b) || first.index - second.index;
    });
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", view.sign > 0 ? "ascending" : "descending");
  }

  function change(parts) {
    Object.assign(view, parts);
    history.replaceState(view, "");
    sort();
    show();
  }

  headings.forEach((heading, column) =>
    heading.addEventListener("click", () => change({ column, sign: column === view.column ? -view.sign : 1 })),
  );
  // A link to a section makes a new entry in the history, which has no state yet.
  addEventListener("hashchange", () => history.replaceState(view, ""));
  search.addEventListener("input", show);
  // After Back, the browser refills the box once this script has run, and sends no input event.
  addEventListener("pageshow", () => setTimeout(show));
  showAll.addEventListener("click", () => change({ limit: Infinity }));
  search.parentElement.hidden = false;
  sort();
  show();
}
