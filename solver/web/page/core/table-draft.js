// The table as the player is copying it. Each touch adds a part to one line, and the engine answers
// with the game that this line would give. Nothing is played until he confirms it.

import { attempt, change } from "./frame.js";
import { load, save } from "./store.js";

/** @typedef {import("./play.js").View} View */
/** @typedef {import("./play.js").Fact} Fact */

const KEYWORD = "set-table";

/** @template {View} V @template Draft */
export class TableDraft {
  /** The game that the parts would give; undefined unless the table is being set. @type {V | undefined} */
  preview;
  /** What each touch has said, in order. @type {string[]} */
  #touches = [];
  #play;

  /** @param {import("./play.js").Play<V, Draft>} play */
  constructor(play) {
    this.#play = play;
  }

  get #storedAs() {
    return `cache.table.${this.#play.slot}`;
  }

  get isTouched() {
    return this.#touches.length > 0;
  }

  /** Asks what these touches would give. It is for work that already has its turn. @param {string[]} touches */
  async show(touches) {
    const play = this.#play;
    this.preview = await play.peek(`${KEYWORD} ${touches.join("; ")}`);
    this.#touches = touches;
    play.draft = {};
    play.retraced = "";
    save(this.#storedAs, { id: play.saved?.id, record: play.saved?.record, touches });
  }

  /** Opens the editor, perhaps with parts that a file or a photograph gave. @param {string[]} parts */
  begin(...parts) {
    return attempt(() => this.show(parts.length ? [parts.join("; ")] : []));
  }

  /** A table that was half copied when the page was left is still there, if its game is the same. */
  resume() {
    const { id, record, touches } = load(this.#storedAs, { id: "", record: "", touches: [] });
    const { saved } = this.#play;
    if (id !== saved?.id || record !== saved.record) this.drop();
    else if (!this.preview) attempt(() => this.show(touches));
  }

  /** One touch, which undo takes back whole. @param {string[]} parts */
  add(...parts) {
    return attempt(() => this.touch(...parts));
  }

  /** The same, for work that already has its turn. @param {string[]} parts */
  touch(...parts) {
    return this.show([...this.#touches, parts.join("; ")]);
  }

  /** The engine's ways to say something of the table: `setters({kind: "reserve", player})`. @param {Partial<Fact>} fact */
  setters(fact) {
    return this.#play.actionsAbout(fact, this.preview?.setters ?? []);
  }

  /**
   * Adds the part of the first such setter, followed by what it needs.
   * @param {Partial<Fact>} fact @param {Partial<Draft>} next the entry that begins once it is accepted
   */
  set(fact, rest = "", next = {}) {
    const [setter] = this.setters(fact);
    if (!setter) return;
    return attempt(async () => {
      await this.touch(`${setter.line} ${rest}`.trim());
      this.#play.draft = next;
    });
  }

  undo() {
    if (this.#play.isMidway()) return this.#play.redraft();
    return attempt(() => this.show(this.#touches.slice(0, -1)));
  }

  /** The game has changed, or the player has given up. */
  drop() {
    this.preview = undefined;
    this.#touches = [];
    save(this.#storedAs, null);
  }

  cancel() {
    change(() => {
      this.drop();
      this.#play.draft = {};
    });
  }

  /** Plays the whole table as one move. If it is refused, the editor stays as it is. */
  confirm() {
    if (!this.isTouched) return this.cancel();
    return this.#play.send(`${KEYWORD} ${this.#touches.join("; ")}`);
  }
}
