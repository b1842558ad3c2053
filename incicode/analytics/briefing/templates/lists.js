"use strict";
// Shows the reports behind a link. A report's text only ever becomes text nodes.

const PAGE = 20; // reports added to a list at a time
const CONTEXT = 90; // characters kept on each side of the evidence in an excerpt
const SHORT = 450; // a report up to this long is shown whole

const byId = (id) => document.getElementById(id);
const dialog = document.querySelector("dialog");
const blocks = document.querySelectorAll("script.block");
const unpacked = new Map();
let current = null;

function unpack(script) {
  if (!unpacked.has(script)) {
    const bytes = Uint8Array.from(atob(script.textContent), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(script, new Response(stream).json());
  }
  return unpacked.get(script);
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// The stretches to highlight: the words that state a link, the evidence for the number, and all other evidence.
function marksOf(report, place, { selection, index }) {
  const findings = report.marks.map(([start, end, code, status]) => {
    const isFocus = !selection.focus.length || selection.focus.includes(code);
    const name = index.names[code] ?? code;
    return status === "asserted"
      ? { start, end, kind: isFocus ? "focus" : "other", title: name }
      : { start, end, kind: "doubt", title: `${name} (${index.words[status]})` };
  });
  const links = (selection.spans[place] ?? []).map(([start, end]) => ({ start, end, kind: "link", title: "" }));
  return [...links, ...findings];
}

// Marks may overlap, so the text is cut wherever one starts or ends.
function highlighted(characters, marks, from, to) {
  const inside = marks.filter(({ start, end }) => start < to && end > from);
  const edges = inside.flatMap(({ start, end }) => [start, end]).filter((edge) => edge > from && edge < to);
  const cuts = [...new Set([from, to, ...edges])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, number) => {
    const start = cuts[number];
    const text = characters.slice(start, end).join("").replace(/\0+/g, " […] ");
    const over = inside.filter((mark) => mark.start <= start && mark.end >= end);
    if (!over.length) return text;
    const mark = element("mark", [...new Set(over.map(({ kind }) => kind))].join(" "), text);
    mark.title = [...new Set(over.map(({ title }) => title).filter(Boolean))].join("; ");
    return mark;
  });
}

function excerpts(characters, marks) {
  const wanted = ["link", "focus"].map((kind) => marks.filter((mark) => mark.kind === kind)).find((some) => some.length);
  const isLetter = (position) => /[A-Za-z0-9]/.test(characters[position] ?? "");
  const stretches = [];
  for (const { start, end } of [...(wanted ?? [{ start: 0, end: 2 * CONTEXT }])].sort((a, b) => a.start - b.start)) {
    let [from, to] = [Math.max(0, start - CONTEXT), Math.min(characters.length, end + CONTEXT)];
    while (from > 0 && from < start && isLetter(from - 1)) from += 1;
    while (to > end && isLetter(to)) to -= 1;
    const last = stretches.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else stretches.push([from, to]);
  }
  const pieces = stretches.flatMap(([from, to]) => [from ? " … " : "", ...highlighted(characters, marks, from, to)]);
  return [...pieces, stretches.at(-1)[1] < characters.length ? " …" : ""];
}

function narrative(report, marks, words) {
  const characters = Array.from(report.text); // offsets count code points
  if (!characters.length) return [element("p", "note", words.no_text)];
  const whole = () => highlighted(characters, marks, 0, characters.length);
  if (characters.length <= SHORT) return [element("p", "text", ...whole())];
  const text = element("p", "text excerpt", ...excerpts(characters, marks));
  const expand = element("button", "expand", words.whole);
  expand.addEventListener("click", () => {
    text.className = "text";
    text.replaceChildren(...whole());
    expand.remove();
  });
  return [text, expand];
}

function card(report, place, list) {
  const { names, severities, words } = list.index;
  const facts = [report.date, report.severity && `${report.severity} ${severities[report.severity]}`].filter(Boolean);
  const flag = report.review ? [element("span", "tag", words.review)] : [];
  const chips = report.codes.map(([code, source]) =>
    element("span", `chip ${source}`, names[code], element("small", "", words[source])),
  );
  return element(
    "article",
    "report",
    element("h3", "", element("b", "", report.id), ...facts.map((fact) => element("span", "", fact)), ...flag),
    element("p", "chips", ...chips),
    ...narrative(report, marksOf(report, place, list), words),
  );
}

async function showMore() {
  const list = current;
  const places = list.places.splice(0, PAGE);
  const size = list.index.block;
  byId("list-more").hidden = true;
  const opened = await Promise.all(places.map((place) => unpack(blocks[Math.floor(place / size)])));
  if (list !== current) return;
  byId("list").append(...places.map((place, number) => card(opened[number][place % size], place, list)));
  byId("list-more").hidden = !list.places.length;
}

async function showList(number) {
  const index = await unpack(byId("index"));
  const selection = index.selections[number];
  let place = 0;
  current = { index, selection, places: selection.gaps.map((gap) => (place += gap)) };
  byId("list-title").textContent = selection.title;
  byId("list-count").textContent = index.words.count.replace("{count}", selection.gaps.length.toLocaleString("en"));
  byId("list").replaceChildren();
  await showMore();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

document.addEventListener("click", (event) => {
  const number = event.target.closest("a")?.getAttribute("href").match(/^#r(\d+)$/)?.[1];
  if (number) {
    event.preventDefault();
    showList(Number(number));
  } else if (event.target === dialog && event.offsetX < 0) {
    dialog.close(); // a click on the backdrop
  }
});
byId("list-close").addEventListener("click", () => dialog.close());
byId("list-more").addEventListener("click", showMore);
