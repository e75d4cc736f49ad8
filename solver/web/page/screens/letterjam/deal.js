// The phone goes round the table, and shows each secret word only to the player who prepares it.

import { secretly } from "../../core/announcer.js";
import { ask } from "../../core/client.js";
import { spelt } from "../../core/diction.js";
import { button, h, row } from "../../core/dom.js";
import { attempt, change, refusal } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { leaving, openSheet } from "../../core/sheet.js";
import { load, save } from "../../core/store.js";
import { sentences, tile, tiles } from "../../parts/tiles.js";

const ROUTE = "letterjam/deal";
/** A phone may drop the page while it is handed on, so the deal is stored until it is over. */
const STORED_AS = "cache.deal";

/**
 * @typedef {object} Dealing
 * @property {string} asked the fields of the request: other players or rules need other words
 * @property {import("../../types/routes").Answers["letterjam/deal"]} deal
 * @property {number} prepared how many of its words lie face down on the table
 * @property {string[]} avoid those that were turned down
 */

/** @type {Dealing} */
let dealing;
let isShown = false;

/** @param {Partial<Dealing>} changes */
function update(changes) {
  dealing = { ...dealing, ...changes };
  save(STORED_AS, dealing);
}

export const forgetDeal = () => save(STORED_AS, null);

/** The words that are already prepared stay, since their cards have left the deck. */
function drawAnother() {
  return attempt(async () => {
    const words = dealing.deal.words.map(({ word }) => word);
    const keep = words.slice(0, dealing.prepared);
    const avoid = [...dealing.avoid, words[dealing.prepared]];
    const deal = await ask(ROUTE, { ...JSON.parse(dealing.asked), keep, avoid });
    update({ deal, avoid });
  });
}

function handOn() {
  change(() => {
    isShown = false;
    update({ prepared: dealing.prepared + 1 });
  });
}

/**
 * The word is turned over at the top of the sheet, and hidden at its foot. So a tap too many
 * cannot show the next word, which is that of the player who holds the phone.
 * @param {string[]} names
 */
function secret(names) {
  const { words, said } = dealing.deal;
  const { player, prepared_by, word } = words[dealing.prepared];
  const who = { player: names[player - 1], neighbour: names[prepared_by - 1] };
  const count = _("Word {number} of {count}", { number: player, count: words.length });
  if (!isShown) {
    const backs = [...word].map(() => tile("", "back"));
    return [
      h("p.note", {}, count),
      h("p.ask", {}, _("Hand the phone to {neighbour}", who)),
      button(
        [h("span.word", { "--letters": word.length }, backs), _("Show the word")],
        () => change(() => (isShown = true)),
        "secret",
      ),
      h("p.aside", {}, _("Nobody else may see the screen.")),
    ];
  }
  return [
    h("p.note", {}, count),
    h("p.ask", {}, _("The word for {player}", who)),
    secretly(
      h(
        "div.secret",
        { "data-told": true, "data-for-guest": true },
        tiles(word),
        h("p.unseen", {}, spelt(word)),
      ),
    ),
    h("p", {}, _("Take these cards, shuffle them, and hand them over face down.")),
    sentences(said.notes, "note"),
    refusal() &&
      h("p.caution", { role: "alert" }, _("No other word suits the cards that are left.")),
    row(
      button(_("Another word"), drawAnother),
      button(_("Ready: hide it"), handOn, "main", { "data-key": "Enter" }),
    ),
  ];
}

/** @param {() => unknown} start */
const setUp = (start) => [
  h("p.ask", {}, _("Every word is dealt.")),
  sentences(dealing.deal.said.setup),
  row(button(_("Start the game"), leaving(start), "main", { "data-key": "Enter" })),
];

/**
 * A deal that was left half-way goes on where it was, with its word hidden.
 * @param {object} fields @param {string[]} names in seat order @param {() => unknown} start begins the game
 */
export function openDeal(fields, names, start) {
  return attempt(async () => {
    const asked = JSON.stringify({ ...fields, explain: true });
    const stored = load(STORED_AS, /** @type {Dealing | null} */ (null));
    if (stored?.asked === asked) update(stored);
    else update({ asked, deal: await ask(ROUTE, JSON.parse(asked)), prepared: 0, avoid: [] });
    isShown = false;
    openSheet(_("Deal the words"), () =>
      h("div.dealing", {}, dealing.prepared < names.length ? secret(names) : setUp(start)),
    );
  });
}
