// A question that changes nothing, asked beside the game: it holds no control up.

import { ask, circumstances } from "./client.js";
import { h } from "./dom.js";
import { reasonOf, redraw } from "./frame.js";

/** @typedef {import("../types/routes").Answers} Answers */

/** How often the engine has come back, or has got what it lacked, such as a definition. */
let recoveries = 0;
addEventListener("reached", () => recoveries++);

/** The answer to the latest question, and never to an earlier one. @template {keyof Answers} Route */
export class Lookup {
  #question = "";
  #recoveries = 0;
  /** @type {{answer?: Answers[Route], reason?: string}} */
  #outcome = {};

  /**
   * Call it while drawing. It gives nothing until the engine has replied, and the screen is then
   * drawn again: with the `answer`, or with the `reason` why there is none.
   * @param {Route} route @param {object} fields
   */
  of(route, fields) {
    const question = JSON.stringify([route, fields, circumstances()]);
    if (question !== this.#question || recoveries !== this.#recoveries) {
      this.#outcome = question === this.#question ? { answer: this.#outcome.answer } : {};
      this.#question = question;
      this.#recoveries = recoveries;
      this.#fill(this.#outcome, route, fields);
    }
    return this.#outcome;
  }

  /** If the last question failed, the next drawing asks it again. */
  retry() {
    if (this.#outcome.reason) this.#question = "";
  }

  /** @param {{answer?: Answers[Route], reason?: string}} outcome @param {Route} route @param {object} fields */
  async #fill(outcome, route, fields) {
    try {
      outcome.answer = await ask(route, fields);
    } catch (failure) {
      outcome.reason = reasonOf(failure);
    }
    if (outcome === this.#outcome) redraw();
  }
}

/**
 * The drawing of an answer; or else why there is none, or a sign that it is on its way.
 * @template Answer @param {{answer?: Answer, reason?: string}} found
 * @param {(answer: Answer) => import("./dom.js").Child} draw
 */
export function outcome({ answer, reason }, draw) {
  if (answer) return draw(answer);
  if (reason) return h("p.empty.reason", { role: "alert" }, reason);
  return h("p.empty.awaited", { "aria-busy": true }, "…");
}
