// What is agreed before a game of Jarnac.

import { known } from "../../core/client.js";
import { change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import {
  choiceField,
  nameField,
  option,
  plainChoices,
  quoted,
  segments,
  titled,
} from "../../parts/form.js";
import { clockChoices } from "./clock.js";

/** @typedef {import("../../parts/form.js").Values} Values */

export const FOLLOW = "jarnac/follow";
const PLAY = "jarnac/play";
const FIRST_LEVEL = "4";

/** What the next form starts with, and then forgets. @type {Values[]} */
export const presets = [];

/** @returns {Record<string, string>} */
export const variantNames = () => ({
  competition: _("Competition"),
  "different-root": _("Different root"),
  "whole-exchange": _("Whole exchange"),
  "own-letters": _("Own letters"),
});

export const tellingNames = () => ({
  tell: [_("At once")],
  hint: [_("If asked")],
  silent: [_("At the end")],
});

/** @param {Values} values */
export const wordRules = (values) => [
  option(FOLLOW, values, "rules", _("Words"), {
    jarnac: [_("Usual rules"), _("Verbs in every form.")],
    competition: [
      _("Competition"),
      _("No conjugated verbs. Words are checked only when challenged."),
    ],
  }),
  option(
    FOLLOW,
    values,
    "different_root",
    _("Different root"),
    _("An extension may not be a form of the same word."),
  ),
  option(
    FOLLOW,
    values,
    "own_letters",
    _("Own letters"),
    _("A Jarnac is made with the thief's reserve."),
  ),
];

/** @param {Values} values */
function opponent(values) {
  /** @param {Values} more */
  const set = (more) => Object.assign(values, more);
  const against = segments(
    _("Opponent"),
    [
      [false, _("At the table")],
      [true, _("Against Lettrier")],
    ],
    Boolean(values.level),
    (is) => change(() => set({ level: is ? FIRST_LEVEL : "" })),
  );
  if (!values.level) {
    return [
      against,
      nameField(_("Who starts"), values.first ?? "", (first) => set({ first })),
      nameField(_("The other side"), values.other ?? "", (other) => set({ other })),
    ];
  }
  const declared = known.options[PLAY].find(({ name }) => name === "level")?.choices ?? [];
  const levels = declared.filter((level) => Number(level) > 0); // some also have a name
  const picker = segments(_("Level"), plainChoices(levels), values.level, (level) =>
    change(() => set({ level })),
  );
  picker.classList.add("fives");
  return [
    against,
    titled(_("Level"), picker, _("A child can win at 1. At 10, Lettrier misses nothing.")),
    nameField(_("Your name"), values.name ?? "", (name) => set({ name })),
    option(
      PLAY,
      values,
      "gentle",
      _("Gentle"),
      _(
        "Lettrier never steals from you. If a pass would leave a Jarnac, it shows where, and lets you look again.",
      ),
    ),
    option(PLAY, values, "second", _("Lettrier starts"), ""),
    choiceField(
      _("Clock"),
      clockChoices(),
      values.clock ?? 0,
      (clock) => change(() => set({ clock })),
      _("For each play. When it runs out, you pass, or lose your chance to call Jarnac."),
    ),
  ];
}

/** @param {Values} values */
export function form(values) {
  Object.assign(values, presets.pop());
  return [
    opponent(values),
    wordRules(values),
    option(
      FOLLOW,
      values,
      "whole_exchange",
      _("Whole exchange"),
      _("An exchange gives back the whole reserve for 3 letters."),
    ),
    option(FOLLOW, values, "jarnacs", _("Missed Jarnacs are told"), tellingNames()),
    option(FOLLOW, values, "vocabulary", _("Words in hints and advice"), {
      everyday: [_("Everyday")],
      known: [_("Known")],
      sure: [_("Sure")],
      all: [_("All")],
    }),
  ];
}

/** The form as it was filled in for this game against the computer. @param {import("./view.js").View} view @returns {Values} */
export function formOf({ computer, names, gentle, rules, variants, jarnacs, vocabulary }) {
  const second = computer?.side === 1;
  const switches = Object.fromEntries(variants.map((name) => [name.replace("-", "_"), true]));
  return { name: names[second ? 1 : 0], second, gentle, rules, jarnacs, vocabulary, ...switches };
}

/** @param {Values} values @returns {[route: string, fields: Values]} */
export const request = ({ first = "", other = "", clock: _clock, ...values }) =>
  values.level
    ? [PLAY, values]
    : [FOLLOW, { ...values, players: `${quoted(first)},${quoted(other)}` }];
