// A screen from the table, put on the page. Its text is only ever set as text.

/** @import { Button, Screen } from "./wire.js" */

const KEYS = [[..."QWERTYUIOP"], [..."ASDFGHJKL"], ["Backspace", ..."ZXCVBNM", "Enter"]];
/** @type {Record<string, string>} */
const SIGNS = { Backspace: "⌫", Enter: "⏎" };

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A screen reader repeats text that is set again, even unchanged. */
export function setText(/** @type {string} */ id, text = "") {
  if (part(id).textContent !== text) part(id).textContent = text;
}

export function drawKeys() {
  for (const keys of KEYS) {
    const row = part("keys").appendChild(document.createElement("div"));
    for (const key of keys) {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = SIGNS[key] ?? key;
      button.setAttribute("aria-label", key);
      button.className = key in SIGNS ? key.toLowerCase() : "";
      button.dataset.key = key;
    }
  }
}

/** @param {Screen} screen */
export function draw(screen) {
  document.body.dataset.tone = screen.tone ?? "";
  document.body.dataset.colour = String(screen.colour ?? "");
  setText("name", screen.name ?? "SWIPE");
  setText("score", screen.score);
  setText("headline", screen.headline);
  setText("detail", screen.detail);
  setText("last-try", screen.last_try);
  setText("count", String(screen.count ?? ""));
  setText("pool", screen.pool);
  setText("racks", screen.racks);
  part("naming").hidden = !screen.ask_name;
  part("buzz").hidden = !screen.buzz;
  part("buzz").toggleAttribute("disabled", screen.buzz === "off");
  part("keys").hidden = !screen.keys;
  for (const key of part("keys").querySelectorAll("button")) key.disabled = screen.keys === "off";
  drawButtons(part("choices"), screen.choices ?? []);
  drawButtons(part("buttons"), screen.buttons ?? []);
  part("choices").classList.toggle("many", (screen.choices?.length ?? 0) > (screen.keys ? 4 : 8));
}

/**
 * A button that stays is left in place, so that it keeps a finger or a screen reader's focus.
 * @param {HTMLElement} box
 * @param {Button[]} wanted
 */
function drawButtons(box, wanted) {
  const present = new Map([...box.querySelectorAll("button")].map((each) => [each.name, each]));
  const buttons = wanted.map(({ label, action, value = "", off, note = "", chosen, main }) => {
    const name = `${action} ${label}`;
    const button = present.get(name) ?? document.createElement("button");
    Object.assign(button, { name, value, disabled: Boolean(off), className: main ? "main" : "" });
    Object.assign(button.dataset, { action, note });
    if (button.textContent !== label) button.textContent = label;
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-description", note);
    if (chosen) button.setAttribute("aria-pressed", "true");
    else button.removeAttribute("aria-pressed");
    return button;
  });
  for (const button of present.values()) if (!buttons.includes(button)) button.remove();
  buttons.forEach((button, place) => {
    if (box.children[place] !== button) box.insertBefore(button, box.children[place] ?? null);
  });
  box.hidden = !buttons.length;
}
