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
  panel.setAttribute("aria-busy", "true");
  error.textContent = "";
  try {
    await work();
  } catch (failure) {
    if (failure instanceof Refusal) {
      error.textContent = failure.message;
      error.scrollIntoView({ block: "nearest" });
    } else if (!(failure instanceof Gone)) throw failure;
  } finally {
    panel.setAttribute("aria-busy", "false");
  }
}

export function onSubmit(form, panel, work) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(panel, () => work(event));
  });
}
