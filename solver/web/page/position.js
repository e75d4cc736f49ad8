// One Jarnac position, typed as it lies on the table.

import { ask, onSubmit } from "./api.js";
import { playTiles, showBoards, tapLabel } from "./boards.js";
import { $, paragraphs, show } from "./dom.js";
import { _ } from "./i18n.js";
import { fieldsOf, fill, remember } from "./saved.js";

const form = $("position-form");
let taps = 0;
let lit = null;

function draw([thief, victim], said = []) {
  const sides = [{ ...victim, name: _("The victim") }, { ...thief, name: _("The thief") }];
  showBoards($("position-boards"), sides, 1, lit);
  show($("position-said"), said);
  $("position-jarnac").textContent = tapLabel(taps);
}

/** Shows what is being typed. The server reads it, and scores it, at the first tap. */
function drawTyped() {
  const fields = fieldsOf(form);
  const pieces = (text) => text.normalize().toUpperCase().split(/[\s,]+/).filter(Boolean);
  const side = (words, reserve) => ({ board: pieces(words).map((w) => w.slice(0, 9)), reserve: pieces(reserve).join("") });
  taps = 0;
  lit = null;
  draw([side(fields.thief_board, fields.thief_reserve), side(fields.board, fields.reserve)]);
}

async function take() {
  const { sides } = await ask("jarnac/take", fieldsOf(form));
  const [thief, victim] = sides;
  fill(form, { board: victim.board.join(" "), reserve: victim.reserve, thief_board: thief.board.join(" ") });
  taps = 0;
  lit = null;
  draw(sides, paragraphs([_("The words have gone to the thief.")]));
}

async function reveal() {
  const answer = await ask("jarnac/steal", { ...fieldsOf(form), hint: ["whether", "where"][taps], limit: 1 });
  const { sides, sentences, warnings } = answer.said;
  if (answer.lines) lit = answer;
  taps = answer.jarnac || answer.coup ? taps + 1 : 0;
  const [headline, ...others] = paragraphs(sentences);
  draw(sides, [paragraphs(warnings, "warning"), headline, playTiles(answer.coup?.plays ?? []), others]);
}

export function startPosition(habits) {
  remember(form, habits);
  form.addEventListener("input", drawTyped);
  onSubmit(form, $("position"), () => (taps === 3 ? take() : reveal()));
  drawTyped();
}
