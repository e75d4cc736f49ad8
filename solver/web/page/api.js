// Questions to the server, and what the page shows when they fail.

import { $ } from "./dom.js";

const PATIENCE = 20_000;

class Refusal extends Error {}
class Gone extends Error {}

export async function request(path, options = {}) {
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { ...options, signal: AbortSignal.timeout?.(PATIENCE) });
    answer = await response.json();
  } catch {
    $("gone").hidden = false;
    throw new Gone();
  }
  $("gone").hidden = true;
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}

export function ask(route, fields) {
  return request(`${route}?lang=${document.documentElement.lang}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...fields, explain: true }),
  });
}

/** Runs a panel's work and shows any refusal there. A second tap meanwhile is ignored. */
export async function attempt(panel, work) {
  if (panel.getAttribute("aria-busy") === "true") return;
  const error = panel.querySelector(".error");
  const hadFocus = panel.contains(document.activeElement);
  panel.setAttribute("aria-busy", "true");
  error.textContent = "";
  try {
    await work();
  } catch (failure) {
    if (failure instanceof Refusal) {
      error.textContent = failure.message;
      error.scrollIntoView({ block: "nearest" });
    } else if (!(failure instanceof Gone)) throw failure;
    else if (panel.open) error.textContent = $("gone").textContent; // a dialog hides the banner
  } finally {
    panel.setAttribute("aria-busy", "false");
    // If the control that was used has gone, the keyboard goes on from what is now being said.
    const isLost = document.activeElement === document.body || !document.activeElement.offsetParent;
    const said = panel.querySelector("[role=status]");
    if (hadFocus && isLost && said) {
      said.tabIndex = -1;
      said.focus({ preventScroll: true });
    }
  }
}

export function onSubmit(form, panel, work) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(panel, () => work(event));
  });
}
