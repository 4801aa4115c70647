// The rater's page. It never lets a click look saved before the server has said so.

import { $, call, chartWidth, element, onToken, row, showImage, spaced } from "./shared.js";

const PATIENCE_MS = 5000;

let item = null;
let lastOpened = null; // What to open again once a token has been given.
const unsaved = new Map(); // For each group of choices whose last click is not stored, the function that sends it.
let saving = Promise.resolve();

function showProgress() {
  const count = `Item ${item.position + 1} of ${item.items}; ${item.finished} finished.`;
  const allDone = item.finished === item.items && !unsaved.size;
  $("progress").textContent = allDone ? `All ${item.items} finished. Thank you.` : count;
  const rated = item.texts.every(({ labels }) => Object.keys(item.criteria).every((name) => name in labels));
  $("back").disabled = unsaved.size > 0 || item.position === 0;
  $("next").disabled = unsaved.size > 0 || !rated || item.position + 1 === item.items;
}

function choices(text, criterion) {
  const { study, rater } = item;
  const status = element("span", { role: "status" });

  function showStatus(className, ...words) {
    status.className = `status ${className}`;
    status.replaceChildren(...words);
  }

  function save(label) {
    const send = () => save(label);
    const isLatest = () => unsaved.get(status) === send;
    const showFailure = (...words) => isLatest() && showStatus("failed", ...words);
    unsaved.set(status, send);
    showStatus("saving", "Saving…");
    showProgress();
    // A slow request is not given up, since it could still be stored after a later one.
    setTimeout(() => {
      if (status.matches(".saving")) showFailure("Not saved yet. The server does not answer.");
    }, PATIENCE_MS);
    // One call at a time, so that a changed mind is stored in the order in which it changed.
    saving = saving.then(async () => {
      try {
        item.finished = (await call("rating", { study, rater, text: text.id, criterion, label })).finished;
        text.labels[criterion] = label;
        if (isLatest()) {
          unsaved.delete(status);
          showStatus("saved", "Saved");
        }
        $("fault").textContent = "";
      } catch (error) {
        showFailure("Not saved. ", element("button", { className: "link", onclick: saveAgain }, "Try again"));
        $("fault").textContent = error.message;
      }
      showProgress();
    });
  }

  if (criterion in text.labels) showStatus("saved", "Saved");
  const options = item.criteria[criterion].labels.map((label) => {
    const checked = text.labels[criterion] === label;
    const input = element("input", { type: "radio", name: `${criterion}-${text.id}`, checked });
    input.onchange = () => save(label);
    return element("label", {}, input, spaced(label));
  });
  return element("fieldset", {}, element("legend", {}, criterion), ...options, status);
}

function saveAgain() {
  for (const send of [...unsaved.values()]) send();
}

function showItem() {
  const criteria = Object.entries(item.criteria);
  $("who").textContent = item.rater;
  Object.assign($("question"), { textContent: item.question, hidden: !item.question });
  $("prices").replaceChildren(...Object.entries(item.tables).map(([title, rows]) =>
    element("table", {}, element("caption", {}, title), ...rows.map((cells) => row(...cells)))));
  $("prompts").replaceChildren(...criteria.map(([name, { prompt }]) =>
    element("p", { className: "note" }, element("b", {}, `${name}: `), prompt)));
  $("texts").replaceChildren(...item.texts.map((text) =>
    element("div", { className: "card" },
      element("p", { className: "text" }, text.text), ...criteria.map(([name]) => choices(text, name)))));
  showImage($("chart"), null);
  showProgress();
  $("sign-in").hidden = true;
  $("item").hidden = $("signed-in").hidden = false;
  scrollTo(0, 0);
}

async function open(place) {
  lastOpened = place;
  try {
    $("texts").inert = true; // A click now would be left behind with its item.
    const opened = await call("item", place).finally(() => ($("texts").inert = false));
    if (place !== lastOpened) return;
    item = opened;
    $("fault").textContent = "";
    showItem();
    const { study, rater, position } = item;
    const chart = await call(`item/chart?width=${chartWidth($("chart"))}`, { study, rater, position });
    if (item === opened) showImage($("chart"), chart);
  } catch (error) {
    $("fault").textContent = error.message;
  }
}

const step = (by) => open({ study: item.study, rater: item.rater, position: item.position + by });
$("back").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  if ($("rater").value.trim()) open({ rater: $("rater").value });
};
$("sign-out").onclick = () => location.reload();
onToken(() => (unsaved.size ? saveAgain() : open(lastOpened)));
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
