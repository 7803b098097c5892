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
  const students = [...table.tBodies[0].rows].map((row) => ({
    row,
    text: fold(row.textContent),
    keys: [...row.cells].map((cell) => cell.dataset.key),
  }));
  let limit = FIRST_ROWS;

  function show() {
    const words = fold(search.value).split(/\s+/);
    const found = students.filter(({ text }) => words.every((word) => text.includes(word)));
    found.forEach(({ row }, index) => row.classList.toggle("later", index >= limit));
    table.tBodies[0].replaceChildren(...found.map(({ row }) => row));
    search.nextElementSibling.value = `${found.length} of ${students.length}`;
    showAll.hidden = found.length <= limit;
    showAll.textContent = `Show all ${found.length}`;
  }

  function sortBy(heading) {
    const column = heading.cellIndex;
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const compare = "numbers" in heading.dataset ? (a, b) => a - b : byText;
    students.sort((first, second) => {
      const [a, b] = [first.keys[column], second.keys[column]];
      // No score is not a low score: it goes last either way.
      return (a === "") - (b === "") || sign * compare(a, b);
    });
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    show();
  }

  headings.forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
  search.addEventListener("input", show);
  // After Back, the browser refills the box once this script has run, and sends no input event.
  addEventListener("pageshow", () => setTimeout(show));
  showAll.addEventListener("click", () => {
    limit = Infinity;
    show();
  });
  search.parentElement.hidden = false;
  show();
}
