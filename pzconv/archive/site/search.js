// Filters PUZZLES as the user types. Text from puzzles is only ever set as text.
"use strict";

const PAGE_ROWS = 200;
const form = document.getElementById("filters");
const more = document.getElementById("more");
const genreNames = new Map([...form.genre.options].map((option) => [option.value, option.text]));
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ß", "ss");
let shown = PAGE_ROWS;

function row(puzzle) {
  const line = document.createElement("tr");
  const link = Object.assign(document.createElement("a"), { href: `${puzzle.id}/index.html`, text: puzzle.title });
  const cells = [
    link,
    puzzle.author ?? "",
    (puzzle.published ?? "").slice(0, 10),
    puzzle.difficulty ? "★".repeat(puzzle.difficulty).padEnd(5, "☆") : "",
    puzzle.rating === null ? "" : `${puzzle.rating} %`,
    [...new Set([...puzzle.genres.map((id) => genreNames.get(id)), ...puzzle.tags])].join(", "),
  ];
  for (const cell of cells) line.insertCell().append(cell);
  return line;
}

function update() {
  const words = fold(form.text.value).split(/[\s"]+/).filter(Boolean);
  const [genre, tag, difficulty] = [form.genre.value, form.tag.value, Number(form.difficulty.value)];
  const found = PUZZLES.filter(
    (puzzle) =>
      (!genre || puzzle.genres.includes(genre)) &&
      (!tag || puzzle.tags.includes(tag)) &&
      (!difficulty || puzzle.difficulty === difficulty) &&
      words.every((word) => (puzzle.folded ??= fold(puzzle.words)).includes(word)),
  );
  document.getElementById("rows").replaceChildren(...found.slice(0, shown).map(row));
  document.getElementById("count").textContent = `${found.length} of ${PUZZLES.length} puzzles`;
  more.hidden = found.length <= shown;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  shown = PAGE_ROWS;
  update();
});
more.addEventListener("click", () => {
  shown += PAGE_ROWS;
  update();
});
// After Back, the browser restores the form without an input event.
window.addEventListener("pageshow", update);
