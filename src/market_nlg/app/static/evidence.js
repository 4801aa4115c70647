// A claim's evidence in words, with the right value first.

import { reworded } from "./controls.js";
import { spaced } from "./shared.js";

const SIGNED = /change|gain|return|distance|best|worst/; // The metrics that are moves.
const LEVELS = ["support", "resistance", "named_level"]; // Their parameters only repeat the price that was stated.
const TOLD = new Set(["value", "unit", "metric", "from", "to", "day", "reason", "topic", "close", "sign"]);
const ABBREVIATIONS = /\b(rsi|macd|atr|kdj|ema|vwma|[kdj])\b/g;

function amount(value, unit, signed) {
  if (typeof value !== "number") return String(value);
  const number = (digits) => value.toLocaleString("en", { signDisplay: signed ? "exceptZero" : "auto", ...digits });
  const rounded = number({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const exact = number({ maximumSignificantDigits: 7, maximumFractionDigits: 0, roundingPriority: "morePrecision" });
  if (["day", "week", "month", "quarter", "year"].includes(unit)) return `${exact} ${unit}${value === 1 ? "" : "s"}`;
  return {
    pct: `${rounded}%`,
    bp: `${exact} basis points`,
    shares: `${number({ maximumFractionDigits: 0 })} shares`,
    ratio: `${rounded} times`,
    money: rounded,
    index: rounded,
  }[unit] ?? exact;
}

function nameOf(metric, parameters) {
  if (metric === "sma" && parameters.length) return `${parameters[0]}-day average`;
  const name = spaced(metric.replace(/_(pct|bp)$/, "")).replace(ABBREVIATIONS, (word) => word.toUpperCase());
  const lengths = parameters.filter((parameter) => typeof parameter === "number");
  return lengths.length && !LEVELS.includes(metric) ? `${name} (${lengths.join(", ")})` : name;
}

function measured({ value, unit, metric, parameters = [], from, to, day }) {
  const isMove = SIGNED.test(metric);
  const dates = from === to ? `on ${to}` : `from ${metric.startsWith("change") && day ? day : from} to ${to}`;
  const reached = day && day !== to && !isMove ? `, on ${day}` : "";
  const shown = metric === "crossing" ? ["downward", "none", "upward"][value + 1] : amount(value, unit, isMove);
  return `${shown} (${nameOf(metric, parameters)} ${dates}${reached})`;
}

// What is left once the value has been told, such as a headline's previous close.
function details(evidence) {
  const plain = Object.entries(evidence).filter(([name, item]) => item && typeof item !== "object" && !TOLD.has(name));
  return plain.map(([name, item]) => (item === true ? spaced(name) : `${spaced(name)} ${amount(item)}`));
}

export function described(evidence) {
  const { value, unit, metric, versus, reason } = evidence;
  const main = value === null ? "" : metric ? measured(evidence) : amount(value, unit, ["pct", "bp"].includes(unit));
  const against = versus?.metric && `against ${measured(versus)}`;
  return [main, against, reason && reworded(reason).text, ...details(evidence)].filter(Boolean).join(" · ");
}
