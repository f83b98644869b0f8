// A screen from the table, put on the page. Its text is only ever set as text.

/** @import { Group, Screen } from "./wire.js" */

import { drawButtons, drawKeys, fitButtons, guardButtons, setOff } from "./buttons.js";
import { fit } from "./fit.js";

const FEW_CHOICES = 4;
let tableShown = "";

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A screen reader repeats text that is set again, even unchanged. */
export function setText(/** @type {string} */ id, text = "") {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** @param {Screen} screen */
export function draw(screen) {
  const { tone = "", colour = "", theme = "" } = screen;
  Object.assign(document.body.dataset, { tone, colour, theme, mode: modeOf(screen) });
  setText("name", screen.name ?? "SWIPE");
  setText("score", screen.score);
  setText("clock", screen.clock);
  setText("headline", screen.headline);
  setText("detail", screen.detail);
  setText("awaited", screen.awaited);
  setText("last-try", screen.last_try);
  setText("count", String(screen.count ?? ""));
  setText("pool", screen.pool);
  drawTable(screen.table ?? []);
  drawInvitation(screen);
  drawControls(screen);
  settle();
}

/** Call it when the page has changed, or its size has. */
export function settle() {
  fit(part("status"), 0.7);
  fit(part("table"), 0.3);
  fitButtons();
  guardButtons();
}

/** Which layout of the style sheet it takes. */
function modeOf(/** @type {Screen} */ screen) {
  if (screen.watching) return "watching";
  if (screen.keys) return "typing";
  if (screen.buzz) return "buzzing";
  return (screen.choices?.length ?? 0) > FEW_CHOICES ? "picking" : "reading";
}

/** @param {Screen} screen */
function drawControls(screen) {
  drawField(screen);
  part("buzz").hidden = !screen.buzz;
  setOff(/** @type {HTMLButtonElement} */ (part("buzz")), screen.buzz === "off");
  drawKeys(part("keys"), screen.layout ?? "", screen.letters ?? "");
  part("keys").hidden = !screen.keys;
  for (const key of part("keys").querySelectorAll("button")) setOff(key, screen.keys === "off");
  drawButtons(part("choices"), screen.choices ?? []);
  drawButtons(part("buttons"), screen.buttons ?? []);
  drawButtons(part("corner"), screen.corner ?? []);
}

/** One field serves for a name and for a word in any script. @param {Screen} screen */
function drawField({ ask_name, ask_word }) {
  const [form, field] = [part("naming"), part("new-name")];
  form.hidden = !(ask_name || ask_word);
  const [label, verb, most] = ask_word ? ["Your word", "Send", 30] : ["Your name", "Join", 20];
  Object.assign(field, { placeholder: label, ariaLabel: label, maxLength: most });
  const button = form.lastElementChild;
  if (button && button.textContent !== verb) button.textContent = verb;
}

/** @param {Group[]} groups */
function drawTable(groups) {
  const wanted = JSON.stringify(groups);
  if (wanted === tableShown) return;
  tableShown = wanted;
  part("table").hidden = !groups.length;
  part("table").replaceChildren(...groups.map(groupElement));
}

/** @param {Group} group */
function groupElement({ title, items = [], kind, colour, figure, note }) {
  const row = document.createElement("p");
  Object.assign(row.dataset, { kind: kind ?? "words", colour: colour ?? "" });
  const add = (/** @type {string} */ tag, text = "", gap = " ") => {
    if (text) row.append(Object.assign(document.createElement(tag), { textContent: text }), gap);
  };
  add("b", title);
  add("strong", figure);
  if (kind === "tiles") {
    add("small", note);
    row.append(document.createElement("br"));
  }
  for (const item of items) add("span", item, kind === "tiles" ? "" : " ");
  if (kind !== "tiles") add("small", note);
  return row;
}

/** @param {Screen} screen */
function drawInvitation({ code = [], address }) {
  part("invitation").hidden = !code.length;
  setText("address", address?.replace(/(.)\/(?!\/)/g, "$1/\u200b"));
  const squares = code.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  document.querySelector("svg")?.setAttribute("viewBox", `0 0 ${code.length} ${code.length}`);
  document.querySelector("path")?.setAttribute("d", squares.join(""));
}
