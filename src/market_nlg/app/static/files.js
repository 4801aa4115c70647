// The list of files. Each has its own options and its own state, and stays until it is removed.

import { labelOf, reworded, showFault } from "./controls.js";
import { $, call } from "./shared.js";

const MAX_BYTES = 7_000_000; // base64 makes them a third larger, and a request may have 10 MB.
const MAX_FILES = 64;
const ROLES = { prices: "Prices", news: "News", symbols: "Names of symbols", holdings: "Holdings" };

let entries = []; // Each has `file` as the API takes it, its `row` in the list, and the server's word on it in `state`.
let sampled = false;

const controlsOf = (entry) => [...entry.row.querySelectorAll("[name]")].filter((control) => control.value.trim());
const isUsable = ({ state }) => state && (state.series.length > 0 || !state.faults.length);
const refusal = (fault) => ({ role: null, series: [], faults: [fault], notes: [] });

function withOptions(entry) {
  const options = Object.fromEntries(controlsOf(entry).map((control) => [control.name, control.value.trim()]));
  return { ...entry.file, options: { ...options, splits: options.splits?.split(/[\s,]+/).filter(Boolean) } };
}

function remove(unwanted) {
  for (const entry of entries.filter(unwanted)) entry.row.remove();
  entries = entries.filter((entry) => entry.row.isConnected);
}

// A file of the same name is replaced, and its options go with it: they may have been another stock's.
function add(file, properties) {
  remove((entry) => entry.file.name === file.name);
  const row = $("file").content.firstElementChild.cloneNode(true);
  const entry = { file, row, state: null, ...properties };
  row.querySelector(".name").textContent = file.name;
  row.querySelector(".remove").onclick = () => {
    remove((other) => other === entry);
    $("files").dispatchEvent(new Event("change"));
  };
  row.onchange = () => (entry.inspection = null);
  entries.push(entry);
  $("files").append(row);
  return entry;
}

async function read(file) {
  const { name, size } = file;
  if (size > MAX_BYTES) return add({ name }, { refused: "It is over the page's limit of 7 MB. Use the command line." });
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsDataURL(file));
  if (reader.error) return add({ name }, { refused: "It cannot be read. If it is a folder, add the files in it." });
  const modified = Math.max(Math.floor(file.lastModified / 1000), 0);
  return add({ name, base64: reader.result.split(",")[1] ?? "", modified }, { size });
}

export async function addFiles(files) {
  const added = [];
  for (const file of files) added.push(await read(file));
  $("loaded").open = true;
  return added;
}

async function inspect(entry, symbols) {
  if (entry.refused) return refusal(entry.refused);
  try {
    return await call("file", { file: withOptions(entry), symbols: symbols?.file });
  } catch (error) {
    if ([413, 422].includes(error.status)) return refusal(error.message.replace(/^file[.\w]*: /, ""));
    entry.inspection = null; // The fault is not the file's, so it is asked about again.
    throw error;
  }
}

// Asks about each file that is new, has new options, or is described by another table of symbols than before.
async function inspectAll() {
  const symbols = entries.find((entry) => isUsable(entry) && entry.state.role === "symbols");
  await Promise.all(entries.map(async (entry) => {
    if (entry.state?.role === "prices" && entry.symbols !== symbols) entry.inspection = null;
    entry.symbols = symbols;
    const inspection = (entry.inspection ??= inspect(entry, symbols));
    const state = await inspection;
    if (inspection === entry.inspection) entry.state = state;
  }));
}

// Simulated data must not mix with real prices. News or names of one's own replace only the sample's.
function dropSample() {
  const ownRoles = entries.filter((entry) => !entry.simulated).map(({ state }) => state?.role);
  remove(({ simulated, state }) => simulated && (ownRoles.includes("prices") || ownRoles.includes(state?.role)));
}

function showEntry(entry) {
  const { row, state } = entry;
  const named = state.series.slice(0, 3).map(({ symbol, name }) => (name === symbol ? symbol : `${name} (${symbol})`));
  const more = state.series.length > 3 ? ` and ${state.series.length - 3} more` : "";
  const holds = named.length ? `${ROLES.prices}: ${named.join(", ")}${more}` : ROLES[state.role];
  row.querySelector(".state").textContent = isUsable(entry) ? holds : "Not in use";
  row.dataset.role = state.role;
  row.querySelector(".in-force").textContent =
    controlsOf(entry).map((control) => ` · ${labelOf(control)} ${control.value}`).join("");
  const [lone] = state.series.length === 1 ? state.series : [];
  for (const field of ["symbol", "name"]) row.querySelector(`[name=${field}]`).placeholder = lone?.[field] ?? "";
  row.querySelector(".set-aside").textContent = reworded(state.notes.slice(0, 5).join("\n")).text;
  showFault(row.querySelector(".fault"), state.faults.slice(0, 5).join("\n"), row);
}

// Brings every file's state up to date. The first time, it loads the sample.
export async function settleFiles() {
  if (!sampled) {
    const sample = await call("sample");
    if (!sampled && !entries.length) for (const file of sample) add(file, { simulated: true });
    sampled = true;
  }
  await inspectAll();
  dropSample();
  await inspectAll(); // Only now is it known which file is the table of symbols.
  entries.filter(({ state }) => state).forEach(showEntry);
  const unused = entries.filter((entry) => !isUsable(entry)).length;
  const simulated = entries.some((entry) => entry.simulated) ? ", with simulated sample data" : "";
  $("data").textContent = `Files: ${entries.length}${unused ? `, ${unused} not in use` : ""}${simulated}`;
}

// The files to send as `prices`.
export function usableFiles({ news = true } = {}) {
  const usable = entries.filter((entry) => isUsable(entry) && (news || entry.state.role !== "news"));
  if (!usable.some(({ state }) => state.role === "prices")) {
    throw new Error("Add a price file, or mend one in the list of files.");
  }
  const bytes = usable.reduce((sum, { size = 0 }) => sum + size, 0);
  if (bytes > MAX_BYTES || usable.length > MAX_FILES) {
    throw new Error(`The page takes up to ${MAX_FILES} files, of 7 MB in all. Remove some, or use the command line.`);
  }
  return usable.map(withOptions);
}

// The row of the file that holds a series.
export const rowOf = (symbol) => entries.find(({ state }) => state?.series.some((one) => one.symbol === symbol))?.row;
