// The choice of a series and a moment. A date alone is sent as a date, which means each market's own close.

import { $ } from "./shared.js";

let series = [];
let datePicked = false; // Until it is, the date follows the series' latest session.

const chosen = () => series.find(({ symbol }) => symbol === $("symbol").value);

function showSessions() {
  const { dates, zone } = chosen();
  const [first, last] = [dates[0] ?? "", dates.at(-1) ?? ""];
  Object.assign($("date"), { min: first, max: last });
  $("session").max = dates.length - 1;
  $("zone").textContent = `With no time, it is the day's close.${zone ? ` A time is in ${zone}.` : ""}`;
  if (!datePicked || $("date").value < first || $("date").value > last) {
    $("date").value = last;
    if (datePicked) $("time").value = "";
    datePicked = false;
  }
  moveSlider();
}

function moveSlider() {
  $("session").value = chosen()?.dates.findLastIndex((date) => date <= $("date").value) ?? 0;
}

// Offers these series, and keeps the choice unless `wanted` is a new one.
export function offerSeries(listed, wanted) {
  const symbols = listed.map(({ symbol }) => symbol);
  const renamed = symbols.find((symbol) => !series.some((known) => known.symbol === symbol));
  const picked = [wanted, $("symbol").value, renamed].find((symbol) => symbols.includes(symbol)) ?? symbols[0];
  if (wanted && wanted !== $("symbol").value) {
    datePicked = false;
    $("time").value = "";
  }
  series = listed;
  $("symbol").replaceChildren(...series.map(({ symbol, name }) => new Option(name, symbol, false, symbol === picked)));
  if (picked) showSessions();
}

// The zone's offset at a time on its own clocks, such as "-05:00". It is sent so that a report on several exchanges
// reads the time as the page shows it.
function offsetAt(local, timeZone) {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const offsetOn = (instant) => format.format(new Date(instant)).split("GMT")[1] || "+00:00";
  return offsetOn(local + offsetOn(`${local}Z`)); // The first guess is within hours, and the second is exact.
}

// The request's `symbol` and `at`.
export function subject() {
  const { symbol, dates, times, running, zone } = chosen();
  const date = $("date").value || dates.at(-1), time = $("time").value;
  if (date && time) return { symbol, at: `${date}T${time}${zone ? offsetAt(`${date}T${time}`, zone) : ""}` };
  return { symbol, at: running && date === dates.at(-1) ? times.at(-1) : date };
}

export function onSubject(changed) {
  $("symbol").onchange = () => {
    showSessions();
    changed();
  };
  $("date").onchange = () => {
    datePicked = true;
    moveSlider();
    changed();
  };
  $("session").oninput = () => {
    datePicked = true;
    $("date").value = chosen()?.dates[$("session").value] ?? "";
  };
  $("session").onchange = $("time").onchange = changed;
}
