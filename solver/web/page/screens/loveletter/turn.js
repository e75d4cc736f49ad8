// The dock of a game of Love Letter: a card for each step that is lawful now, then its questions.

import { untold } from "../../core/announcer.js";
import { button, h, row } from "../../core/dom.js";
import { _, capitalised } from "../../core/i18n.js";
import { segments } from "../../parts/form.js";
import { asking } from "../../parts/rack.js";
import { actionButton, newGameButton } from "../controls.js";
import { face } from "./seats.js";
import { called, cardOf, ME } from "./view.js";

/** @typedef {import("./view.js").Table} Table */

/** @param {Table} play */
export function turnDock(play) {
  const { view, draft } = play;
  const steps = view.actions.filter(({ about }) => about.card);
  const others = row(actionButton(play, "faceup", "main"), actionButton(play, "round", "main"));
  if (view.over) return [asking(view.prompt), row(newGameButton(play))];
  if (!steps.length) return [asking(view.prompt), others];
  const players = [...new Set(steps.map(({ about }) => String(about.player)))];
  const player = players.find((found) => found === (draft.player ?? view.starter)) ?? players[0];
  const own = steps.filter(({ about }) => about.player === player);
  const name = called(player);
  /** @type {Record<string, string>} */
  const questions = {
    hand: _("Which card do you hold?"),
    draw: _("Which card do you draw?"),
    play: player === ME ? _("Which card do you play?") : _("What does {name} play?", { name }),
    show: _("What does {name} show?", { name }),
  };
  const cards = own.map(({ id, line, about }) =>
    button(face(view, about.card), () => play.send(line), "", {
      "data-id": id,
      "data-key": cardOf(view, about.card).value,
    }),
  );
  const who =
    players.length > 1 &&
    segments(
      _("Who?"),
      players.map((other) => [other, called(other)]),
      player,
      (chosen) => play.amend({ player: chosen }),
    );
  const isStart = view.next === "start";
  const which = asking(questions[own[0].about.kind]);
  const waitsForStarter = who && isStart && !draft.player && !view.starter;
  return [
    who && (isStart ? asking(_("Who starts?")) : untold(asking(_("Who?")))),
    who,
    waitsForStarter ? untold(which) : which,
    h("div.choices", {}, cards),
    others,
  ];
}

/** The rest of a step. A choice that names a card shows that alone. @param {Table} play */
export function question(play) {
  const { view } = play;
  const { question, choices, so_far } = view;
  const buttons = choices.map(({ label, line, about }, at) => {
    const send = () => play.send(line);
    if (about.card)
      return button(face(view, about.card), send, "", {
        "aria-label": capitalised(label),
        "data-id": line,
        "data-key": cardOf(view, about.card).value,
      });
    const keepsName = about.player && about.player !== ME;
    return button(keepsName ? label : capitalised(label), send, "", {
      "data-id": line,
      "data-key": at + 1,
    });
  });
  return [h("p.note", {}, so_far), asking(question ?? ""), h("div.choices", {}, buttons)];
}
