// The main page. Whatever the user changes, `refresh` brings everything up to date.

import { showClaims } from "./claims.js";
import { clearMarks, showFault } from "./controls.js";
import { addFiles, rowOf, settleFiles, usableFiles } from "./files.js";
import { $, call, chartWidth, element, onToken, row, showImage } from "./shared.js";
import { offerSeries, onSubject, subject } from "./subject.js";

const ORIGINS = { model: "Written by the model", rule: "Written by rule", user: "Your text" };
const STATUSES = { answered: "Answered", partly: "Partly answered", declined: "Declined" };
const FIRST_SAMPLE = "KITE";
const MAX_DOCUMENT_BYTES = 4_000_000;

let task = "comment";
let shown = null; // The request and the result that are on the page.
let listedFiles = ""; // The files from which the series on offer came.
let added = []; // Files that have just been added. The first of their series is picked.
let turn = 0; // A reply is shown only if nothing has been changed since it was asked for.

function request() {
  const { symbol, at } = subject();
  const symbolFor = (choice) => ($(choice).value === "one" ? symbol : undefined);
  const own = {
    comment: { symbol, language: $("language").value },
    ask: { symbol: symbolFor("about"), question: $("question").value },
    check: { symbol, text: $("document").value },
    report: {
      symbol: symbolFor("covers"),
      period: $("period").value,
      language: $("report-language").value,
      holdings: $("holdings").value.trim() || undefined,
      format: "markdown",
    },
  }[task];
  if (own.question?.trim() === "") throw new Error("Type a question.");
  if (own.text?.trim() === "") throw new Error("Paste a text, or drop one.");
  // News is cited and checked in English only.
  const news = own.language ? own.language === "en" : !/[\u3040-\u9fff]/.test(own.text ?? "");
  return { prices: usableFiles({ news }), at, ...own };
}

async function listSeries(fresh) {
  const prices = usableFiles(), files = JSON.stringify(prices);
  if (files === listedFiles && !added.length) return;
  const { series, faults } = await fresh(call("series", { prices }));
  const [newest] = added.flatMap(({ state }) => state?.series ?? []);
  offerSeries(series, newest?.symbol ?? (listedFiles ? null : FIRST_SAMPLE));
  if (!series.length) throw new Error(faults.join("\n"));
  [listedFiles, added] = [files, []];
}

function tableOf({ columns, rows }) {
  const heading = element("tr", {}, ...columns.map((name) => element("th", {}, name)));
  const body = rows.map((cells) => row(...cells));
  // On a phone the heading is hidden, and each cell shows its own column's name.
  for (const { cells } of body) columns.forEach((name, place) => (cells[place].dataset.column = name));
  return element("table", { className: "figures" }, heading, ...body);
}

function showResult(result) {
  showClaims(result);
  $("status").textContent = STATUSES[result.status] ?? "";
  $("status").className = result.status ?? "";
  $("correct").hidden = task !== "check";
  $("markdown").hidden = task !== "report";
  const about = [ORIGINS[result.origin], result.time?.replace("T", " "), result.notice];
  $("origin").textContent = about.filter(Boolean).join(" · ");
  $("table").replaceChildren(result.table ? tableOf(result.table) : "");
  Object.assign($("attention"), { hidden: task !== "ask" || result.status === "declined", open: false });
  showImage($("maps"), null);
  $("result").hidden = false;
}

async function showChart(asked, fresh) {
  const path = `${task}/chart?title=false&width=${chartWidth($("chart"))}`;
  const chart = task === "report" ? null : await fresh(call(path, asked).catch((error) => error));
  showImage($("chart"), chart instanceof Blob ? chart : null);
  $("no-chart").textContent = chart instanceof Error ? `No chart: ${chart.message}` : "";
}

async function refresh() {
  const mine = ++turn;
  const fresh = async (promise) => {
    const value = await promise;
    if (mine !== turn) throw new Error("overtaken");
    return value;
  };
  $("result").ariaBusy = "true";
  $("done").replaceChildren();
  clearMarks();
  try {
    await fresh(settleFiles());
    await listSeries(fresh);
    const asked = request();
    shown = { asked, result: await fresh(call(task, asked)) };
    $("fault").textContent = "";
    showResult(shown.result);
    await showChart(asked, fresh);
  } catch (error) {
    if (mine !== turn) return;
    // A message about another series than the chosen one starts with its symbol.
    showFault($("fault"), error.message, rowOf(error.message.split(": ")[0]) ?? rowOf($("symbol").value));
    $("result").hidden = true;
  }
  $("result").ariaBusy = "false";
}

// Gives the words for what happened. The clipboard's API is missing from a page that is served over plain HTTP.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    const box = element("textarea", { value: text });
    $("done").after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    return copied ? "Copied." : "The browser did not allow copying.";
  }
}

async function correct() {
  const mine = turn, before = $("document").value;
  const { text, changes } = await call("correct", request());
  if (mine !== turn || before !== $("document").value) return;
  const copied = await copy(text);
  $("document").value = text;
  await refresh();
  const undo = () => {
    $("document").value = before;
    refresh();
  };
  const listed = changes.map((change) => `${change.old} → ${change.new}`).join("; ");
  const button = element("button", { className: "link", onclick: undo }, "Undo");
  if (changes.length) $("done").replaceChildren(`Corrected ${listed}. ${copied} `, button);
  else $("done").textContent = `Nothing was changed. ${copied}`;
}

async function openDocument(file) {
  if (file.size > MAX_DOCUMENT_BYTES) throw new Error(`${file.name} is too long to check. Split it.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    $("document").value = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not plain text in UTF-8. Open it, and paste its text here.`);
  }
  pick("check");
}

async function take(files) {
  added = await addFiles(files);
  refresh();
}

function pick(picked) {
  task = picked;
  for (const tab of document.querySelectorAll("nav button")) {
    tab.ariaPressed = tab.dataset.task === task;
    $(tab.dataset.task).hidden = tab.dataset.task !== task;
  }
  $("result").hidden = true;
  $("evidence").open = ["comment", "ask"].includes(task);
  showImage($("chart"), null);
  refresh();
}

const reporting = (work) => (...given) => work(...given).catch((error) => showFault($("fault"), error.message));

// The picker is emptied, or choosing the same file again, once it is mended, would not count as a change.
function onChoosing(picker, use) {
  picker.onchange = () => {
    const files = [...picker.files];
    picker.value = "";
    if (files.length) reporting(use)(files);
  };
}

onChoosing($("add"), take);
onChoosing($("open"), ([file]) => openDocument(file));
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  const files = [...event.dataTransfer.files];
  if (!files.length) return;
  event.preventDefault();
  // A .txt file may be either, so it counts as a text only where it is dropped on the Check tab.
  const { name } = files[0], onCheck = task === "check" && $("task").contains(event.target);
  const isProse = /\.(md|html?)$/i.test(name) || (onCheck && !/\.[ct]sv$/i.test(name));
  reporting(() => (isProse ? openDocument(files[0]) : take(files)))();
};
for (const tab of document.querySelectorAll("nav button")) {
  tab.onclick = () => pick(tab.dataset.task);
  $(tab.dataset.task).onsubmit = (event) => {
    event.preventDefault();
    refresh();
  };
}
for (const id of ["files", "language", "about", "period", "covers", "report-language"]) $(id).onchange = refresh;
$("document").onpaste = () => setTimeout(refresh);
$("correct").onclick = reporting(correct);
$("markdown").onclick = async () => ($("done").textContent = await copy(shown.result.document));
$("attention").ontoggle = async () => {
  if (!$("attention").open || !$("maps").hidden) return;
  const mine = turn;
  $("wait").textContent = "Drawing. The first time, torch takes some seconds to load.";
  const maps = await call("ask/attention", shown.asked).catch((error) => error);
  if (mine !== turn) return;
  $("wait").textContent = maps.message ?? "";
  showImage($("maps"), maps instanceof Blob ? maps : null);
};
onSubject(refresh);
onToken(refresh);
refresh();
