// A photograph and its tiles, while they are checked. The letters themselves are the editor's: the
// tiles are matched with them at each drawing, so they follow its keypad and its undo.

/** @typedef {import("../../types/photo").PhotoTile} Tile */
/** A place is a line from 1, or 0 for the reserve. @typedef {{place: number, at: number}} Spot */
/** @typedef {{board: string[], reserve: string}} Side */

export class Reading {
  /** Where the browser has the picture; empty once it is closed. */
  address;
  #lines;
  #loose;

  /**
   * @param {import("../../types/routes").Answers["photo/read"]} photo
   * @param {Blob} picture @param {number} width @param {number} height
   */
  constructor({ board, reserve, tiles, advice }, picture, width, height) {
    /** As it was read. @type {Side} */
    this.side = { board, reserve };
    this.advice = advice;
    this.width = width;
    this.height = height;
    this.address = URL.createObjectURL(picture);
    this.#lines = board.map((_word, at) => tiles.filter(({ line }) => line === at + 1));
    this.#loose = tiles.filter((tile) => tile.in_reserve);
  }

  close() {
    URL.revokeObjectURL(this.address);
    this.address = "";
  }

  leaveOutReserve() {
    this.#loose = [];
  }

  get tiles() {
    return [...this.#lines.flat(), ...this.#loose];
  }

  /** The quarter turns that put the board upright. */
  get turns() {
    const [line] = [...this.#lines].sort((one, other) => other.length - one.length);
    if (!line?.length) return 0;
    const [first, last] = [line[0], line[line.length - 1]];
    const angle = Math.atan2((last.y - first.y) * this.height, (last.x - first.x) * this.width);
    return -Math.round(angle / (Math.PI / 2));
  }

  /** The line that was read most like this word, if most of it is the same. @param {string} word @param {number} place */
  #lineLike(word, place) {
    /** @param {Tile[]} line */
    const likeness = (line) =>
      line.length === word.length ? line.filter(({ letter }, at) => letter === word[at]).length : 0;
    const lines = [this.#lines[place - 1] ?? [], ...this.#lines];
    const [best] = lines.sort((one, other) => likeness(other) - likeness(one));
    return likeness(best) > word.length / 2 ? best : [];
  }

  /** For each of these letters, its tile in the picture, if it has one. @param {string} letters @param {number} place @returns {(Tile | undefined)[]} */
  tilesOf(letters, place) {
    if (place) return this.#lineLike(letters, place);
    const left = [...this.#loose];
    return [...letters].map((letter) => {
      const at = left.findIndex((tile) => tile.letter === letter);
      return at < 0 ? undefined : left.splice(at, 1)[0];
    });
  }

  /** The player has said what this tile is; with no letter, that there is none. @param {Tile} tile @param {string} letter */
  settle(tile, letter) {
    if (letter) Object.assign(tile, { letter, doubtful: false, changed: false });
    else {
      this.#lines = this.#lines.map((line) => line.filter((other) => other !== tile));
      this.#loose = this.#loose.filter((other) => other !== tile);
    }
  }
}
