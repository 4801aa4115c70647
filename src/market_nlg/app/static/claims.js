// A text with its claims marked in place, and the table of their evidence.

import { described } from "./evidence.js";
import { $, element, row } from "./shared.js";

const MAX_ROWS = 500;
const VERDICTS = ["prose", "true", "unverifiable", "false"]; // Where claims overlap, the later verdict shows.

// Most of a document says nothing that prices could show. That is set apart, so that its figures stand out.
const isProse = ({ kind, subject }) => kind === "other" || (kind === "figure" && !subject);
const verdictOf = (claim) => (isProse(claim) ? "prose" : claim.verdict);

function showTip(mark, { verdict, evidence }) {
  const tip = $("tip"), { left, bottom } = [...mark.getClientRects()].at(-1);
  tip.replaceChildren(element("b", {}, `${verdict}: `), described(evidence));
  tip.hidden = false;
  tip.style.left = "0";
  tip.style.left = `${Math.max(Math.min(left, document.documentElement.clientWidth - tip.offsetWidth - 8), 8)}px`;
  tip.style.top = `${bottom + scrollY + 4}px`;
}

const hideTip = () => ($("tip").hidden = true);

function markOf(claim, words) {
  const mark = element("mark", { className: verdictOf(claim), tabIndex: 0 }, words);
  mark.onmouseleave = mark.onblur = hideTip;
  mark.onmouseenter = mark.onfocus = mark.onclick = () => showTip(mark, claim);
  return mark;
}

function marked(text, claims) {
  const letters = [...text]; // Offsets count code points.
  const owners = letters.map(() => null);
  const rank = (claim) => VERDICTS.indexOf(verdictOf(claim)), length = (claim) => claim.end - claim.start;
  for (const claim of claims.toSorted((a, b) => rank(a) - rank(b) || length(b) - length(a))) {
    owners.fill(claim, claim.start, claim.end);
  }
  const parts = new DocumentFragment();
  let start = 0;
  owners.forEach((owner, place) => {
    if (owner === owners[place + 1]) return;
    const words = letters.slice(start, place + 1).join("");
    parts.append(owner ? markOf(owner, words) : words);
    start = place + 1;
  });
  return parts;
}

function counted(claims) {
  const counts = VERDICTS.toReversed().flatMap((verdict) => {
    const count = claims.filter((claim) => verdictOf(claim) === verdict).length;
    const words = `${count} ${verdict === "prose" ? "not checked" : verdict}`;
    return count ? [" ", element("mark", { className: verdict }, words)] : [];
  });
  return claims.length ? [`${claims.length} ${claims.length === 1 ? "claim" : "claims"}:`, ...counts] : ["No claims"];
}

export function showClaims({ text, claims }) {
  hideTip();
  $("count").replaceChildren(...counted(claims));
  $("text").replaceChildren(marked(text, claims));
  $("text").classList.toggle("long", text.length > 300);
  $("claims").replaceChildren(...claims.slice(0, MAX_ROWS).map(({ verdict, text, subject, evidence }) =>
    row(element("mark", { className: verdict }, verdict), text, subject ?? "", described(evidence))));
  $("more-claims").textContent = claims.length > MAX_ROWS ? `These are the first ${MAX_ROWS}. The text marks all.` : "";
}
