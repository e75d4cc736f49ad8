// A game under way: it keeps the record, sends a line, and holds the answer. It knows no rule.

import { ask, circumstances, known } from "./client.js";
import { attempt, change } from "./frame.js";
import { currentGame, keep, newGame } from "./games.js";
import { load, save } from "./store.js";

/** @typedef {{label: string, line: string}} Choice */
/** @typedef {Choice & {id: string, needs: string | null}} Action */
/**
 * What every game's answer has. See docs/following.md.
 * @typedef {object} View
 * @property {string} record
 * @property {string[]} undone
 * @property {number} moves
 * @property {boolean} over
 * @property {string[]} history
 * @property {string[]} messages
 * @property {string} prompt
 * @property {string | null} question
 * @property {Choice[]} choices
 * @property {Action[]} actions
 */

/** @template {View} V @template Draft what is being tapped, and has not been sent */
export class Play {
  /** @type {V | undefined} */
  shown;
  /** @type {Partial<Draft>} */
  draft = {};
  /** More fields for each request. @type {() => object} */
  extra = () => ({});
  /** How many moves only set the game up, and so cannot be undone. */
  given = 0;

  /** @param {string} kind @param {(view: V) => string} describe its line in the list of games */
  constructor(kind, describe) {
    this.kind = kind;
    this.describe = describe;
  }

  get saved() {
    return currentGame(this.kind);
  }

  get view() {
    return /** @type {V} */ (this.shown);
  }

  /** Shows the game as it was left, and asks for it again only if that may be out of date. */
  open() {
    const { saved } = this;
    const last = load(`cache.${this.kind}`, { id: "", version: "", under: "", view: this.view });
    const isSame =
      last.id === saved?.id && last.version === known.version && last.view.record === saved.record;
    if (!isSame || last.view.record !== this.shown?.record) this.draft = {};
    this.shown = isSame ? last.view : undefined;
    if (saved && !(isSame && last.under === circumstances())) this.send("");
  }

  /** Drops what was being tapped, for this. @param {Partial<Draft>} draft */
  redraft(draft = {}) {
    change(() => (this.draft = draft));
  }

  /** The answer to a line, which is not kept. @param {string} line @returns {Promise<V>} */
  peek(line) {
    const { route = "", record, undone, fields } = this.saved ?? {};
    return ask(route, { ...(fields ?? { record, undone }), line, ...this.extra() });
  }

  /** @param {string} line */
  send(line) {
    return attempt(async () => {
      const { saved } = this;
      if (saved) this.adopt(saved, await this.peek(line));
    });
  }

  /** The game before it stays among the past ones. @param {string} route @param {object} fields */
  async begin(route, fields) {
    this.adopt(newGame(this.kind, route), await ask(route, fields));
  }

  /** @param {import("./games.js").Saved} saved @param {V} view */
  adopt({ fields: _started, ...saved }, view) {
    const { record, undone, over } = view;
    const at = record === saved.record ? saved.at : Date.now();
    keep({ ...saved, record, undone, over, at, title: this.describe(view) });
    save(`cache.${this.kind}`, {
      id: saved.id,
      version: known.version,
      under: circumstances(),
      view,
    });
    this.shown = view;
    this.draft = {};
  }

  /** @param {string} id */
  action(id) {
    return this.shown?.actions.find((action) => action.id === id);
  }

  /** Sends an action's line, followed by what it needs. @param {string} id */
  act(id, rest = "") {
    const action = this.action(id);
    return action && this.send(`${action.line.trim()} ${rest}`.trim());
  }

  get mayUndo() {
    return Boolean(
      (this.action("undo") && this.view.moves > this.given) || this.saved?.earlier?.length,
    );
  }

  undo() {
    const { saved } = this;
    if (this.action("undo") || !saved?.earlier) return this.act("undo");
    keep({ ...saved, fields: saved.earlier.at(-1), earlier: saved.earlier.slice(0, -1) });
    return this.send("");
  }
}
