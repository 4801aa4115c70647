import { $, call, element, row, showImage, spaced } from "./shared.js";

let place = null, item = null;

// One call at a time, so that a changed mind is stored in the order in which it changed.
let queue = Promise.resolve();
function act(work) {
  queue = queue.then(work).then(() => "", (error) => error.message).then((fault) => ($("fault").textContent = fault));
}

function showProgress() {
  const count = `Item ${item.position + 1} of ${item.items}; ${item.finished} finished. Each click is saved.`;
  $("progress").textContent = item.finished === item.items ? `All ${item.items} finished. Thank you.` : count;
  const rated = item.texts.every(({ labels }) => Object.keys(item.criteria).every((name) => name in labels));
  $("back").disabled = item.position === 0;
  $("next").disabled = !rated || item.position + 1 === item.items;
}

function choices(text, criterion) {
  const here = place, { labels } = item.texts[text];
  const inputs = item.criteria[criterion].labels.map((label) => {
    const input = element("input", { type: "radio", name: `${criterion}-${text}`, value: label });
    input.checked = labels[criterion] === label;
    input.onchange = () => act(async () => {
      try {
        item.finished = (await call("rating", { ...here, text, criterion, label })).finished;
        labels[criterion] = label;
      } catch (error) {
        throw new Error(`Not saved. ${error.message}`);
      } finally {
        for (const other of inputs) other.checked = labels[criterion] === other.value; // show only what is stored
        showProgress();
      }
    });
    return input;
  });
  const options = inputs.map((input) => element("label", {}, input, spaced(input.value)));
  return element("fieldset", {}, element("legend", {}, criterion), ...options);
}

async function open(position) {
  const rater = $("rater").value;
  item = await call("item", { rater, position });
  place = { rater, position: item.position };
  const criteria = Object.entries(item.criteria);
  Object.assign($("question"), { textContent: item.question, hidden: !item.question });
  $("prices").replaceChildren(...item.prices.map((cells) => row(...cells)));
  $("prompts").replaceChildren(...criteria.map(([name, { prompt }]) =>
    element("p", { className: "note" }, element("b", {}, `${name}: `), prompt)));
  $("texts").replaceChildren(...item.texts.map(({ text }, index) =>
    element("div", { className: "card" }, element("p", { className: "text" }, text), ...criteria.map(([name]) => choices(index, name)))));
  showImage($("chart"), null);
  showProgress();
  $("sign-in").hidden = true;
  $("item").hidden = false;
  showImage($("chart"), await call("item/chart", place));
}

$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  act(() => open(null));
};
for (const [id, step] of [["back", -1], ["next", 1]]) {
  $(id).onclick = () => {
    const position = item.position + step;
    act(() => open(position));
  };
}
