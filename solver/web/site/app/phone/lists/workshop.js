// Reads and compiles a list in a worker of its own. Games go on meanwhile, and the memory that it
// takes is given back when it is closed. See own_list.py.

import { language } from "../../core/i18n.js";
import { contents } from "../contents.js";
import { give, load, perform, started } from "../launch.js";

/** @typedef {{column?: string, encoding?: string, keep_capitalised?: boolean}} Choices */
/** @typedef {{option: "column" | "encoding", ways: {answer: string, examples: string[]}[]}} Question */
/**
 * @typedef {object} Report
 * @property {string} name
 * @property {number} count
 * @property {string[]} first
 * @property {string} how
 * @property {string[]} notes
 * @property {string[]} skipped
 * @property {boolean} hasNames whether entries were taken for proper nouns
 */
/** @typedef {{report?: Report, question?: Question, error?: string, made: import("./shelf.js").Parts}} Reply */

/** What most imports need. Any other file is asked for, and the work then starts again. */
const FIRST_FILES = [
  "python/decoder",
  ...["flags", "familiarity", "offsets", "text", "anagrams", "unfit"].map((part) => `fr/${part}`),
];

/** It changes with our words and with the form of their index, on both of which a list's parts depend. */
export async function indexStamp() {
  const ours = Object.entries((await contents()).unpacked).filter(([name]) =>
    name.startsWith("fr/"),
  );
  return ours.map(([, { digest }]) => digest.slice(0, 8)).join("");
}

export class Workshop {
  #worker = started("fr", FIRST_FILES, load);

  /** @param {string} job @param {string} name @param {ArrayBuffer} content @param {Choices} [choices] @returns {Promise<Reply>} */
  async #run(job, name, content, choices = {}) {
    const worker = await this.#worker;
    const task = ["list", job, name, content, language(), JSON.stringify(choices)];
    const asked = new Set();
    for (;;) {
      const { missing, ...reply } = await perform(worker, task, [], Infinity);
      if (!missing) return reply;
      if (asked.has(missing)) throw new Error(`unreadable: ${missing}`);
      asked.add(missing);
      await give(worker, missing, (await load([missing]))[0]);
    }
  }

  /** With a report, the words are in `made.words`. @param {string} name @param {ArrayBuffer} content @param {Choices} choices */
  read(name, content, choices) {
    return this.#run("read", name, content, choices);
  }

  /** The parts are in `made`. @param {ArrayBuffer} words @param {(share: number) => void} advance */
  async compile(words, advance) {
    (await this.#worker).onmessage = ({ data }) => advance(data);
    return this.#run("compile", "words", words);
  }

  /** Work that is under way is dropped, and never answers. */
  close() {
    this.#worker.then((worker) => worker.terminate()).catch(() => undefined);
  }
}
