import { $, call, element, row, showImage, spaced } from "./shared.js";

const MAX_FILE_BYTES = 7_000_000; // base64 makes them a third larger
const ORIGINS = { model: "Written by the model", rule: "Written by rule", user: "Your text" };

let files = [], series = [], task = "comment", asked = null;

// A reply is shown only if nothing has been changed since it was asked for.
let turn = 0;
async function act(work) {
  const mine = ++turn;
  const fresh = async (promise) => {
    const value = await promise;
    if (mine !== turn) throw new Error("overtaken");
    return value;
  };
  $("fault").textContent = "";
  $("result").ariaBusy = "true";
  try {
    await work(fresh);
  } catch (error) {
    if (mine !== turn) return;
    $("fault").textContent = error.message;
    $("result").hidden = true;
  }
  if (mine === turn) $("result").ariaBusy = "false";
}

const isNews = (file) => /^news\.\w+$/i.test(file.name);
const filled = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
const chosen = () => series.find(({ symbol }) => symbol === $("symbol").value);

function reading() {
  const inputs = [...$("reading").querySelectorAll("[name]")];
  const options = filled(Object.fromEntries(inputs.map((input) => [input.name, input.value.trim()])));
  return { ...options, splits: options.splits?.split(/[\s,]+/) };
}

function request() {
  const own = {
    comment: { language: $("language").value },
    ask: { question: $("question").value },
    check: { text: $("sentence").value },
  }[task];
  // News is cited and checked in English only.
  const english = task === "comment" ? own.language === "en" : task === "check" && !/[\u3040-\u9fff]/.test(own.text);
  const prices = files.filter((file) => english || !isNews(file));
  const subject = filled({ symbol: $("symbol").value, name: $("name").value.trim(), at: $("at").value.trim() });
  return { prices, ...reading(), ...subject, ...own };
}

async function encoded(file, name = file.name) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is over the page's limit of 7 MB; use the command line.`);
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
  return { name, base64: reader.result.split(",")[1] ?? "", modified: Math.max(Math.floor(file.lastModified / 1000), 0) };
}

async function take(dropped, fresh) {
  const read = await fresh(Promise.all(dropped));
  const onlyNews = read.every(isNews);
  files = onlyNews ? [...files.filter((file) => !isNews(file)), ...read] : read;
  const simulated = files.some((file) => file.text);
  $("data").textContent = (simulated ? "Simulated sample prices, with " : "") + (simulated ? read : files).map(({ name }) => name).join(", ");
  if (onlyNews) return show(fresh);
  $("symbol").replaceChildren();
  $("name").value = $("news").value = "";
  await list(fresh);
}

async function list(fresh) {
  const before = $("symbol").value, { splits, ...options } = reading();
  const listing = await fresh(call("series", { prices: files, ...options }));
  series = listing.series;
  $("symbol").replaceChildren(...series.map(({ symbol, name }) => new Option(name, symbol, false, symbol === before)));
  if (!series.length) throw new Error(listing.faults.join("\n"));
  toLatest();
  await show(fresh);
  $("fault").append(listing.faults.map((fault) => `\n${fault}`).join("").trim());
}

function toLatest() {
  $("session").value = $("session").max = chosen().times.length - 1;
  $("name").placeholder = chosen().name;
  toSession();
}

function toSession() {
  $("at").value = chosen()?.times[$("session").value] ?? "";
}

function marked({ text, claims }) {
  const letters = [...text], parts = []; // offsets count code points
  const order = ["false", "unverifiable", "true"];
  const edges = [...new Set([0, letters.length, ...claims.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  edges.slice(1).forEach((end, index) => {
    const words = letters.slice(edges[index], end).join("");
    const over = claims.filter((claim) => claim.start < end && claim.end >= end);
    const worst = order.find((verdict) => over.some((claim) => claim.verdict === verdict));
    parts.push(worst ? element("mark", { className: worst }, words) : words);
  });
  return parts;
}

function described({ value, unit, numbers, levels, topic, sign, ...rest }) {
  const shown = (item) => (typeof item === "number" ? item.toLocaleString("en", { maximumSignificantDigits: 7 }) : item);
  const units = value === 1 ? unit : unit?.replace(/s?$/, "s");
  const main = unit === "pct" ? `${value > 0 ? "+" : ""}${value.toFixed(2)}%` : [shown(value), units].join(" ").trim();
  const details = Object.entries({ ...numbers, ...rest }).filter(([, item]) => item !== null);
  const named = details.map(([name, item]) => (name === "reason" ? item : `${spaced(name)} ${shown(item)}`));
  const reading = typeof value === "string" ? spaced(value) : ""; // an answer's numbers are named already
  return [numbers ? reading : main, ...named].filter(Boolean).join(" · ");
}

async function show(fresh) {
  asked = request();
  const result = await fresh(call(task, asked));
  $("text").replaceChildren(...marked(result));
  $("origin").textContent = [ORIGINS[result.origin], result.time, result.notice].filter(Boolean).join(" · ");
  $("claims").replaceChildren(...result.claims.map(({ verdict, text, kind, subject, evidence }) =>
    row(element("mark", { className: verdict }, verdict), text, spaced(kind), subject ?? "", described(evidence))));
  Object.assign($("attention"), { hidden: task !== "ask", open: false });
  showImage($("maps"), null);
  $("result").hidden = false;
  const chart = await fresh(call(`${task}/chart?title=false`, asked).catch((error) => error));
  showImage($("chart"), chart instanceof Blob ? chart : null);
  if (chart instanceof Error) $("fault").textContent = `No chart: ${chart.message}\n`;
}

async function start(fresh) {
  if (!files.length) {
    files = await fresh(call("sample"));
    $("data").textContent = "Sample data: every price, name and news item is simulated.";
    $("symbol").replaceChildren(new Option("", "KITE"));
  }
  await list(fresh);
}

const takeFiles = (list) => list.length && act((fresh) => take([...list].map((file) => encoded(file)), fresh));
$("files").onchange = () => takeFiles($("files").files);
$("news").onchange = () => {
  const [file] = $("news").files;
  if (file) act((fresh) => take([encoded(file, file.name.replace(/.*?(\.\w+)?$/, "news$1"))], fresh));
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (event.target === $("news") || !event.dataTransfer.files.length) return;
  event.preventDefault();
  takeFiles(event.dataTransfer.files);
};
$("token").onchange = $("reading").onchange = () => act(start);
$("symbol").onchange = () => {
  $("name").value = "";
  toLatest();
  act(show);
};
$("session").oninput = toSession;
for (const id of ["session", "at", "name", "language"]) $(id).onchange = () => act(show);
const tabs = document.querySelectorAll("nav button");
for (const tab of tabs) {
  tab.onclick = () => {
    task = tab.dataset.task;
    for (const other of tabs) {
      other.ariaPressed = other === tab;
      $(other.dataset.task).hidden = other !== tab;
    }
    act(show);
  };
  $(tab.dataset.task).onsubmit = (event) => {
    event.preventDefault();
    act(show);
  };
}
$("attention").ontoggle = async () => {
  if (!$("attention").open || !$("maps").hidden) return;
  const mine = turn;
  $("wait").textContent = "Drawing. The first time, torch takes some seconds to load.";
  const maps = await call("ask/attention", asked).catch((error) => error);
  if (mine !== turn) return;
  $("wait").textContent = maps.message ?? "";
  showImage($("maps"), maps instanceof Blob ? maps : null);
};
act(start);
