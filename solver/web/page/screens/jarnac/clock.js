// A clock for each play against the computer, or each position in training. It is the page's own:
// a record holds no time.

import { classes, h, topSheet } from "../../core/dom.js";
import { change, isBusy, redraw } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { openChoice } from "../../core/sheet.js";
import { load, save } from "../../core/store.js";

const TICK = 250; // milliseconds
const LAST_SECONDS = 5;
/** After so many time-outs with no touch, it waits: a game must not play itself. */
const MOST_UNHEEDED = 2;

/** @returns {[seconds: number, label: string][]} */
export const clockChoices = () =>
  [0, 15, 30, 45].map((seconds) => [
    seconds,
    seconds ? _("{seconds} s", { seconds }) : _("No clock"),
  ]);

export class Clock {
  #play;
  #lineAtZero;
  /** What is being timed. Anything else starts the clock again. */
  #timed = "";
  /** In milliseconds. */
  #spent = 0;
  #unheeded = 0;
  #isTicking = false;

  /**
   * @param {import("../game.js").AnyPlay} play
   * @param {() => string | false | null | undefined} lineAtZero what it sends when it runs out; none stops it
   */
  constructor(play, lineAtZero) {
    this.#play = play;
    this.#lineAtZero = lineAtZero;
    for (const type of ["click", "keydown"])
      addEventListener(type, () => (this.#unheeded = 0), true);
  }

  get #name() {
    return `clock.${this.#play.kind}`;
  }

  /** 0 is no clock. It is set for one game, and the next starts without it. */
  get seconds() {
    const { game, seconds } = load(this.#name, { game: "", seconds: 0 });
    return game === this.#play.saved?.id ? seconds : 0;
  }

  set seconds(seconds) {
    save(this.#name, seconds ? { game: this.#play.saved?.id, seconds } : null);
  }

  /** @returns {import("../../core/sheet.js").Entry} */
  menuEntry() {
    /** @param {number} seconds */
    const choose = (seconds) => change(() => (this.seconds = seconds));
    return [_("Clock"), () => openChoice(_("Clock"), clockChoices(), this.seconds, choose)];
  }

  get #secondsLeft() {
    return Math.max(0, this.seconds - Math.floor(this.#spent / 1000));
  }

  /** The clock runs for as long as this drawing is on the screen. */
  face() {
    const timeIsUp = this.#unheeded > 0 && h("p.time-up", { role: "status" }, _("Time ran out."));
    if (!this.seconds || !this.#lineAtZero()) return timeIsUp;
    const timed = `${this.seconds} ${this.#play.view.record}`;
    if (timed !== this.#timed) this.#spent = 0;
    this.#timed = timed;
    if (!this.#isTicking) this.#tickSoon();
    const seconds = this.#secondsLeft;
    return h(
      classes("div.clock", seconds <= LAST_SECONDS && "late"),
      { role: "timer", "aria-label": _("Clock"), "data-id": this.#name },
      timeIsUp,
      h("progress", { max: this.seconds, value: seconds, "aria-hidden": true }),
      h("b", {}, _("{seconds} s", { seconds })),
    );
  }

  #tickSoon() {
    const since = performance.now();
    this.#isTicking = true;
    // A phone that was locked wakes late, and that time does not count.
    setTimeout(() => this.#tick(Math.min(performance.now() - since, 4 * TICK)), TICK);
  }

  /** @param {number} milliseconds since the last tick */
  #tick(milliseconds) {
    this.#isTicking = false;
    if (!document.querySelector(`[data-id="${this.#name}"]`)) return;
    this.#tickSoon();
    const isAway = document.hidden || topSheet();
    if (isAway || isBusy() || this.#unheeded >= MOST_UNHEEDED) return;
    const shown = this.#secondsLeft;
    this.#spent += milliseconds;
    if (this.#secondsLeft === shown) return;
    const line = this.#lineAtZero();
    if (this.#secondsLeft === 0 && line) {
      this.#unheeded += 1;
      this.#timed = "";
      this.#play.send(line);
    } else {
      redraw();
    }
  }
}
