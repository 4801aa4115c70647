// The server's messages name a field, such as `date_order`. The page names the control that fills it.

import { $, element } from "./shared.js";

// A field in backquotes, a field that a message starts with, or a flag in a claim's evidence.
const OPTION = /(?:pass )?(?:`([a-z_]+)`|^([a-z_]+)(?=:)|--([a-z-]+))/g;

export const labelOf = (control) => control.closest("label").firstChild.textContent.trim();

function controlFor(option, file) {
  const selector = `[name=${option.replaceAll("-", "_").replace(/^split$/, "splits")}]`;
  return file?.querySelector(selector) ?? $("task").querySelector(selector);
}

// The message in the page's words, and the controls that it names. `file` is the row of the file that it is about.
export function reworded(message, file = $("file").content) {
  const controls = [];
  const text = message.replace(OPTION, (words, quoted, leading, flag, start) => {
    const control = controlFor(quoted ?? leading ?? flag, file);
    if (!control) return words;
    controls.push(control);
    if (leading) return labelOf(control);
    const valueFollows = /^ \d/.test(message.slice(start + words.length));
    return `${words.startsWith("pass ") ? "set " : ""}“${labelOf(control)}”${valueFollows ? " to" : ""}`;
  });
  return { text, controls };
}

// Shows a fault, and opens the controls that would mend it.
export function showFault(place, message, file) {
  const { text, controls } = reworded(message, file);
  place.textContent = text;
  for (const control of controls) {
    control.ariaInvalid = "true";
    for (const panel of [control.closest("details"), control.closest("#loaded")]) if (panel) panel.open = true;
  }
  const [first] = controls.filter((control) => control.isConnected && control.closest("#files"));
  if (first && !file.contains(place)) {
    const onclick = () => first.focus();
    place.append(" ", element("button", { className: "link", onclick }, `Go to ${labelOf(first)}`));
  }
}

export function clearMarks() {
  for (const control of document.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
}
