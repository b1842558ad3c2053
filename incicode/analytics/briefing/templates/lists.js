"use strict";
// Shows the reports behind a link. A report's text only ever becomes text nodes.

const PAGE = 20; // reports added to a list at a time
const CONTEXT = 90; // characters kept on each side of the evidence in an excerpt
const SHORT = 450; // a report up to this long is shown whole
const MOST_PRINTED = 1000;
const ADDRESS = /^#r(\d+)(?:\?(.*))?$/; // a list's number, and how it is narrowed
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

const byId = (id) => document.getElementById(id);
const dialog = document.querySelector("dialog");
const blocks = document.querySelectorAll("script.block");
const filters = byId("list-filters");
const edition = document.body.dataset.edition;
const unpacked = new Map();
let current = null;
let opener = null; // the link that opened the list, unless the page was opened at it

function unpack(script) {
  if (!unpacked.has(script)) {
    const bytes = Uint8Array.from(atob(script.textContent), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(script, new Response(stream).json());
  }
  return unpacked.get(script);
}

// The reports at these places, with their words.
async function reportsAt(places, index) {
  const opened = await Promise.all(places.map((place) => unpack(blocks[Math.floor(place / index.block)])));
  return places.map((place, number) => ({ place, ...index.reports[place], ...opened[number][place % index.block] }));
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// The stretches to highlight: the words that state a link, the evidence for the number, and all other evidence.
function marksOf(report, { selection, index }) {
  const findings = report.marks.map(([start, end, code, status]) => {
    const isFocus = !selection.focus.length || selection.focus.includes(code);
    const name = index.names[code] ?? code;
    return status === "asserted"
      ? { start, end, kind: isFocus ? "focus" : "other", title: name }
      : { start, end, kind: "doubt", title: `${name} (${index.words[status]})` };
  });
  const links = (selection.spans[report.place] ?? []).map(([start, end]) => ({ start, end, kind: "link", title: "" }));
  return [...links, ...findings];
}

// Marks may overlap, so the text is cut wherever one starts or ends.
function highlighted(characters, marks, from, to) {
  const inside = marks.filter(({ start, end }) => start < to && end > from);
  const edges = inside.flatMap(({ start, end }) => [start, end]).filter((edge) => edge > from && edge < to);
  const cuts = [...new Set([from, to, ...edges])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, number) => {
    const start = cuts[number];
    const text = characters.slice(start, end).join("");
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
  if (!characters.length) return [element("p", "note", edition === "full_text" ? words.no_text : words.no_evidence)];
  const whole = () => highlighted(characters, marks, 0, characters.length);
  if (characters.length <= SHORT) return [element("p", "text", ...whole())];
  const text = element("p", "text excerpt", ...excerpts(characters, marks));
  const expand = element("button", "expand", edition === "full_text" ? words.whole : words.more);
  expand.addEventListener("click", () => {
    text.className = "text";
    text.replaceChildren(...whole());
    text.tabIndex = -1;
    text.focus({ preventScroll: true });
    expand.remove();
  });
  return [text, expand];
}

const severityOf = (report, { severities }) => report.severity && `${report.severity} ${severities[report.severity]}`;

function sourceOf([, source, probability], { words }) {
  const isEstimate = source !== "person" && probability !== null;
  return isEstimate ? words.likely.replace("{share}", `${Math.min(99, Math.round(100 * probability))}%`) : words[source];
}

function card(report, list) {
  const { index } = list;
  const facts = [report.date, severityOf(report, index)].filter(Boolean);
  const flag = report.review ? [element("span", "tag", index.words.review)] : [];
  const chips = report.codes.map((code) => {
    const chip = element("span", `chip ${code[1]}`, index.names[code[0]], element("small", "", sourceOf(code, index)));
    chip.title = index.definitions[code[0]];
    return chip;
  });
  const marks = marksOf(report, list);
  const lacksEvidence = report.text && list.selection.focus.length && !marks.some(({ kind }) => kind === "focus");
  return element(
    "article",
    "report",
    element("h3", "", element("b", "", report.id), ...facts.map((fact) => element("span", "", fact)), ...flag),
    element("p", "chips", ...chips),
    ...narrative(report, marks, index.words),
    ...(lacksEvidence ? [element("p", "note", index.words.no_keyword)] : []),
  );
}

// A selection's places, the surest of its codes first. Without a probability, more evidence counts as surer.
function ranked({ gaps, focus }, index) {
  let place = 0;
  const scored = gaps.map((gap) => {
    place += gap;
    const codes = index.reports[place].codes.filter(([code]) => focus.includes(code));
    const mean = (value) => codes.reduce((sum, code) => sum + value(code), 0) / (codes.length || 1);
    return { place, sureness: mean((code) => code[2] ?? 0.5), evidence: mean((code) => code[3]) };
  });
  return scored.sort((a, b) => b.sureness - a.sureness || b.evidence - a.evidence).map((each) => each.place);
}

async function narrowed(places, index, { search = "", from, to, severity }) {
  const kept = places.filter((place) => {
    const report = index.reports[place];
    const month = report.date.slice(0, 7);
    const isInPeriod = !(from || to) || (month && (!from || month >= from) && (!to || month <= to));
    return isInPeriod && (!severity || severity === (report.severity || "unknown"));
  });
  const folded = (text) => text.normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const wanted = folded(search).split(/\s+/).filter(Boolean);
  if (!wanted.length) return kept;
  const holdsAll = (report) => {
    const codes = report.codes.flatMap(([code]) => [code.slice(code.indexOf(":") + 1), index.names[code]]);
    const words = folded([report.id, report.text, ...codes].join("\n"));
    return wanted.every((word) => words.includes(word));
  };
  return (await reportsAt(kept, index)).filter(holdsAll).map((report) => report.place);
}

// How many there are, how they were narrowed, and only those orders that these reports have.
function describe({ index, selection, places, shown, narrowing }) {
  const { words, reports } = index;
  const number = (count) => count.toLocaleString("en");
  const has = (fact) => places.some((place) => reports[place][fact]);
  const orders = [selection.focus.length && words.by_sureness, has("severity") && words.by_severity, has("date") && words.by_date];
  const limits = Object.entries(narrowing).map(([name, value]) => {
    const chosen = filters.elements[name].selectedOptions?.[0]?.text ?? value;
    return words.limit.replace("{name}", words[name]).replace("{value}", () => chosen);
  });
  const sentences = [
    words.count.replace("{count}", number(places.length)),
    limits.length && words.narrowed.replace("{count}", number(selection.gaps.length)).replace("{limits}", () => limits.join(words.comma)),
    places.length > 1 && orders.some(Boolean) && words.order.replace("{orders}", orders.filter(Boolean).join(words.then)),
    shown < places.length && words.shown.replace("{count}", number(shown)),
  ];
  byId("list-count").textContent = sentences.filter(Boolean).join(" ");
}

async function showMore(count = PAGE) {
  const list = current;
  const places = list.places.slice(list.shown, list.shown + count);
  list.shown += places.length;
  // Each page waits for the one before it, so that quick clicks keep the order.
  const [reports] = await (list.loading = Promise.all([reportsAt(places, list.index), list.loading]));
  if (list !== current) return;
  const cards = reports.map((report) => card(report, list));
  byId("list").append(...cards);
  if (document.activeElement === byId("list-more") && cards.length) {
    cards[0].tabIndex = -1;
    cards[0].focus({ preventScroll: true });
  }
  byId("list-more").hidden = list.shown === list.places.length;
  describe(list);
}

function fillFilters(index, narrowing) {
  const months = [...new Set(index.reports.map(({ date }) => date.slice(0, 7)))].filter(Boolean).sort();
  const levels = Object.entries(index.severities).map(([level, name]) => [`${level} ${name}`, level]);
  for (const field of filters.elements) {
    const choices = field.name === "severity" ? [...levels, [index.words.unknown_severity, "unknown"]] : months.map((month) => [month, month]);
    if (field.options?.length === 0) field.append(...[[index.words.any, ""], ...choices].map((choice) => new Option(...choice)));
    if (field.value !== (narrowing[field.name] ?? "")) field.value = narrowing[field.name] ?? "";
  }
}

// The address says which list is open, so a list can be linked to, and Back closes it.
async function followAddress() {
  const address = location.hash;
  const [, number, query] = address.match(ADDRESS) ?? [];
  const index = number && (await unpack(byId("index")));
  const selection = index?.selections[number];
  if (!selection) return dialog.close();
  const narrowing = Object.fromEntries([...new URLSearchParams(query)].filter(([name]) => filters.elements[name]?.name === name));
  const places = await narrowed(ranked(selection, index), index, narrowing);
  if (address !== location.hash) return;
  current = { index, selection, narrowing, places, shown: 0 };
  fillFilters(index, narrowing);
  byId("list-title").textContent = selection.title;
  byId("list-definition").textContent = selection.focus.length === 1 ? (index.definitions[selection.focus[0]] ?? "") : "";
  byId("list-link").href = address;
  byId("list").replaceChildren();
  await showMore();
  if (address === location.hash && !dialog.open) {
    dialog.showModal();
    dialog.scrollTop = 0;
  }
}

function narrow() {
  const query = new URLSearchParams([...new FormData(filters)].filter(([, value]) => value)).toString();
  const address = location.hash.split("?")[0] + (query && `?${query}`);
  if (address === location.hash || !ADDRESS.test(location.hash)) return;
  history.replaceState(null, "", address);
  followAddress();
}

function leaveAddress() {
  if (dialog.open) return;
  if (ADDRESS.test(location.hash)) {
    if (opener) history.back();
    else history.replaceState(null, "", "#");
  }
  opener?.focus({ preventScroll: true });
  opener = null;
}

async function printList() {
  await showMore(Math.max(0, MOST_PRINTED - current.shown));
  window.print();
}

// A cell that a spreadsheet would run as a formula gets an apostrophe, as in every CSV file of incicode.
async function saveList() {
  const { index, selection, places } = current;
  const { words } = index;
  const rows = (await reportsAt(places, index)).map((report) => [
    report.id,
    report.date,
    severityOf(report, index),
    report.codes.map((code) => `${index.names[code[0]]} (${sourceOf(code, index)})`).join("; "),
    report.review ? words.review : "",
    report.text,
  ]);
  const header = [words.id, words.date, words.severity, words.codes, words.review, words[`column_${edition}`]];
  const quoted = (cell) => `"${(FORMULA.test(cell) ? `'${cell}` : cell).replaceAll('"', '""')}"`;
  const lines = [header, ...rows].map((row) => `${row.map(quoted).join(",")}\r\n`);
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  link.download = `${selection.title.slice(0, 80)}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link && !dialog.open && ADDRESS.test(link.getAttribute("href"))) opener = link;
  // The second click of a double one lands on whatever the first has opened.
  if (event.detail > 1) return;
  const isOnBackdrop = event.target === dialog && event.offsetX < 0;
  if (isOnBackdrop || event.target === byId("list-close")) dialog.close();
  const action = { "list-more": showMore, "list-print": printList, "list-save": saveList }[event.target.id];
  action?.();
});
for (const kind of ["input", "change"]) filters.addEventListener(kind, narrow);
filters.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("close", leaveAddress);
window.addEventListener("hashchange", followAddress);
followAddress();
