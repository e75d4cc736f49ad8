// A game under way: it keeps the record, sends a line, and holds the answer. It knows no rule.

import { ask, circumstances, known, Refusal } from "./client.js";
import { attempt, change, redraw } from "./frame.js";
import {
  areSame,
  currentGame,
  haveSameMoves,
  isCurrent,
  keep,
  makeCurrent,
  newGame,
  Stale,
  savedGames,
  shownGame,
  shownKind,
} from "./games.js";
import { _ } from "./i18n.js";
import { Pace } from "./pace.js";
import { load, save } from "./store.js";
import { TableDraft } from "./table-draft.js";
import { extended, lastCorrection, newTrail, nextCorrection } from "./trail.js";

/**
 * What every game's answer has. See docs/reference/following.md.
 * @typedef {import("../types/session").Reply} View
 */
/** @typedef {import("../types/session").Fact} Fact */
/** @typedef {import("./games.js").Saved} Saved */
/** @typedef {import("./trail.js").Trail} Trail */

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
  /** What the undo or redo arrow has just done, as a sentence. */
  retraced = "";
  /** Whether the player is half-way through an entry, which undo drops first. */
  isMidway = () => Object.values(this.draft).some(Boolean);
  /** How long an answer stays before the next automatic move, in milliseconds. @type {(view: V) => number} */
  pauseAfter = () => 0;
  /** Whether automatic moves are being played. */
  isPlayingOn = false;
  /** The answer to the player's own line, if automatic moves have followed it. @type {V | undefined} */
  prelude;
  /** The table as it is being copied. @type {TableDraft<V, Draft>} */
  table = new TableDraft(this);
  #trail = newTrail();
  /** The stored game that the screen shows, and that the next line is meant for. @type {Saved | undefined} */
  #basis;
  /** How many pieces of work are under way, or wait their turn. */
  #waiting = 0;
  /** How many times the game was found changed by another tab. */
  #surprises = 0;

  /** @param {string} kind @param {(view: V) => string} describe its line in the list of games */
  constructor(kind, describe) {
    this.kind = kind;
    this.describe = describe;
  }

  get saved() {
    return shownGame(this.kind);
  }

  /** The name of its caches. A past game that is looked at leaves those of the game under way. */
  get slot() {
    const { saved } = this;
    return !saved || isCurrent(saved) ? this.kind : `${this.kind}.past`;
  }

  /** What is drawn: the game, or while its table is being set, the game that it would give. */
  get view() {
    return /** @type {V} */ (this.table.preview ?? this.shown);
  }

  /** Shows the game as it was left, and asks for it again only if that may be out of date. */
  open() {
    const { saved } = this;
    const isSameGame = saved?.id === this.#basis?.id;
    if (this.#waiting && isSameGame && this.#isStale) return; // that work finds out, and says so
    if (!isSameGame) this.table.preview = undefined;
    this.#basis = saved;
    const none = {
      id: "",
      version: "",
      under: "",
      view: /** @type {V} */ (this.shown),
      trail: newTrail(),
    };
    const last = load(`cache.${this.slot}`, none);
    const isSame =
      last.id === saved?.id &&
      last.version === known.version &&
      last.view.record === saved.record &&
      "trail" in last; // an older page's answers have other keys
    if (!isSame || last.view.record !== this.shown?.record) {
      this.draft = {};
      this.retraced = "";
    }
    const view = isSame ? last.view : undefined;
    if (JSON.stringify(view) !== JSON.stringify(this.shown)) this.shown = view; // else it is no news
    this.#trail = isSame ? last.trail : newTrail();
    const isUpToDate = isSame && last.under === circumstances() && !last.view.goes_on;
    if (saved && !isUpToDate) this.send("");
    this.table.resume();
  }

  /** Drops what was being tapped, for this. @param {Partial<Draft>} draft */
  redraft(draft = {}) {
    change(() => (this.draft = draft));
  }

  /** Goes on with what is being tapped. @param {Partial<Draft>} changes */
  amend(changes) {
    change(() => Object.assign(this.draft, changes));
  }

  /**
   * The answer to a line, which is not kept.
   * @param {string} line @param {Partial<Saved>} [game] @returns {Promise<V>}
   */
  peek(line, game = this.saved) {
    const { route = "", record, undone, fields } = game ?? {};
    return this.#ask(route, { ...(fields ?? { record, undone }), line, ...this.extra() });
  }

  /** A stored game names its own route. @param {string} route @param {object} fields @returns {Promise<V>} */
  #ask(route, fields) {
    return /** @type {Promise<any>} */ (ask(/** @type {any} */ (route), fields));
  }

  get #isStale() {
    return !areSame(this.saved, this.#basis);
  }

  /**
   * Work on the game as the player sees it. If another tab has changed the game, before the work
   * or during it, nothing is stored, and the game is read again.
   * @param {() => unknown} work
   */
  #inTurn(work, onlyReads = false) {
    if (shownKind() !== this.kind && this.#isStale) {
      // Another screen asks, so the line is meant for the game as it stands.
      this.#basis = this.saved;
      this.#trail = newTrail();
    }
    const surprises = this.#surprises;
    this.#waiting += 1;
    return attempt(async () => {
      try {
        if (this.#isStale || surprises !== this.#surprises) throw new Stale();
        await work();
      } catch (failure) {
        if (!(failure instanceof Stale || this.#isStale)) throw failure;
        this.#surprises += 1;
        await this.#readAgain();
        throw new Refusal(
          onlyReads
            ? _("this game has just changed in another tab")
            : _("this game has changed in another tab, so this was not done"),
        );
      } finally {
        this.#waiting -= 1;
      }
    });
  }

  async #readAgain() {
    this.#trail = newTrail();
    this.table.drop();
    do {
      this.#basis = this.saved;
      await this.#play("").catch((failure) => {
        if (!(failure instanceof Stale)) throw failure;
      });
    } while (this.#isStale);
  }

  /** With no line, the game is only read. @param {string} line */
  send(line) {
    return this.#inTurn(() => this.#play(line), !line);
  }

  /** Sends the line if this holds when its turn comes. @param {() => unknown} holds @param {string} line */
  sendIf(holds, line) {
    return this.#inTurn(() => holds() && this.#play(line));
  }

  /** @param {string} line */
  async #play(line) {
    const { saved, shown } = this;
    if (!saved) return;
    const view = await this.peek(line);
    this.#adopt(saved, view, extended(this.#trail, shown ?? view, view), !line);
    this.prelude = line && view.goes_on ? view : undefined;
    if (view.goes_on) await this.#playOn(saved.id);
  }

  /** Each automatic move is stored and shown as it comes. They wait while the game is out of sight. @param {string} id */
  async #playOn(id) {
    const pace = new Pace();
    this.isPlayingOn = true;
    try {
      while (this.saved?.id === id && this.shown?.goes_on && shownKind() === this.kind) {
        const { saved, shown } = this;
        redraw();
        const [view] = await Promise.all([this.peek(""), pace.pause(this.pauseAfter(shown))]);
        this.#adopt(saved, view, extended(this.#trail, shown, view), true);
      }
    } finally {
      this.isPlayingOn = false;
      pace.end();
    }
  }

  /** The game before it stays among the past ones. @param {string} route @param {object} fields */
  async begin(route, fields) {
    const view = await this.#ask(route, fields);
    const opening = "file" in fields ? undefined : view.record;
    const game = { ...newGame(this.kind, route), record: view.record, opening };
    keep(game);
    makeCurrent(game);
    if (this.saved?.id !== game.id) location.replace(`#${this.kind}`); // it named a past game
    this.table.drop();
    this.#adopt(game, view, newTrail());
  }

  /** A saved game's file becomes a past game, unless it is one already. @param {string} route @param {string} file */
  async takeIn(route, file) {
    const view = await this.#ask(route, { file });
    const same = savedGames(this.kind).find((game) => haveSameMoves(game, view));
    if (same) return same;
    const game = this.#updated(newGame(this.kind, route), view);
    keep(game);
    if (!currentGame(this.kind)) makeCurrent(game);
    return game;
  }

  /** @param {Saved} saved @param {V} view @returns {Saved} */
  #updated({ fields: _started, ...saved }, view) {
    const { record, undone, over } = view;
    const at = haveSameMoves(saved, view) ? saved.at : Date.now();
    return { ...saved, record, undone, over, at, title: this.describe(view) };
  }

  /** A move in a past game makes it the game under way. @param {Saved} saved @param {V} view @param {Trail} trail */
  #adopt(saved, view, trail, wasOnlyRead = false) {
    const game = this.#updated(saved, view);
    keep(game, saved);
    if (!wasOnlyRead && !haveSameMoves(saved, game)) makeCurrent(game);
    if (game.id !== this.saved?.id) return; // the screen has gone on to another game
    const under = circumstances();
    save(`cache.${this.slot}`, { id: game.id, version: known.version, under, view, trail });
    this.#basis = game;
    this.shown = view;
    this.draft = {};
    this.retraced = view.retraced ?? "";
    this.#trail = trail;
    if (game.record !== saved.record) this.table.drop();
  }

  /** @param {string} id */
  action(id) {
    return this.shown?.actions.find((action) => action.id === id);
  }

  /** The actions that are about all of this: `actionsAbout({kind: "clue", player})`. @param {Partial<Fact>} fact */
  actionsAbout(fact, actions = this.shown?.actions ?? []) {
    const wanted = /** @type {[keyof Fact, unknown][]} */ (Object.entries(fact));
    return actions.filter(({ about }) =>
      wanted.every(([name, value]) => JSON.stringify(about[name]) === JSON.stringify(value)),
    );
  }

  /** Sends an action's line, followed by what it needs. @param {string} id */
  act(id, rest = "") {
    const action = this.action(id);
    return action && this.send(`${action.line.trim()} ${rest}`.trim());
  }

  get #isAsked() {
    return Boolean(this.view.question) || this.isMidway();
  }

  get #mayUndoMove() {
    return this.view.may_undo && this.view.moves > this.given;
  }

  get mayUndo() {
    if (!this.shown) return false;
    if (this.table.preview) return this.table.isTouched || this.isMidway();
    const isCorrected = Boolean(lastCorrection(this.#trail, this.view));
    return (
      this.#isAsked || isCorrected || this.#mayUndoMove || Boolean(this.saved?.earlier?.length)
    );
  }

  get mayRedo() {
    if (this.table.preview) return false;
    return Boolean(this.action("redo") ?? (this.shown && nextCorrection(this.#trail, this.view)));
  }

  /** Takes back the last thing that the player did: a question begun, a correction or a move. */
  undo() {
    if (this.table.preview) return this.table.undo();
    return this.#inTurn(async () => {
      const { saved } = this;
      if (!saved || !this.mayUndo) return;
      const { made, undone } = this.#trail;
      const mark = lastCorrection(this.#trail, this.view);
      if (this.#isAsked) {
        if (this.view.question) await this.#play("");
        this.draft = {};
        this.retraced = _("Question dropped: no move was undone.");
      } else if (mark) {
        const { view, back } = await this.#visit(saved, mark);
        this.#adopt(saved, view, { made: made.slice(0, -1), undone: [...undone, back] });
        this.retraced = _("Correction undone. {what}", { what: mark.sentence });
      } else if (this.#mayUndoMove) {
        await this.#play("/undo");
      } else {
        const { earlier = [] } = saved;
        this.#basis = { ...saved, fields: earlier.at(-1), earlier: earlier.slice(0, -1) };
        keep(this.#basis, saved);
        await this.#play("");
      }
    });
  }

  redo() {
    return this.#inTurn(async () => {
      const { saved } = this;
      if (!saved || !this.mayRedo) return;
      const { made, undone } = this.#trail;
      const mark = nextCorrection(this.#trail, this.view);
      if (!mark) return this.#play("/redo");
      const { view, back } = await this.#visit(saved, mark);
      this.#adopt(saved, view, { made: [...made, back], undone: undone.slice(0, -1) });
      this.retraced = _("Correction made again. {what}", { what: mark.sentence });
    });
  }

  /** The game on the other side of a correction, and the mark that leads back. @param {Saved} saved @param {import("./trail.js").Mark} mark */
  async #visit({ route }, { record, undone, sentence }) {
    const view = await this.peek("", { route, record, undone });
    const back = {
      record: this.view.record,
      undone: this.view.undone,
      moves: view.moves,
      sentence,
    };
    return { view, back };
  }
}
