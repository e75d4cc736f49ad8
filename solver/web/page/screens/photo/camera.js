// The camera's button, and the reading of the picture that it gives.

import { ask, known, Refusal } from "../../core/client.js";
import { h } from "../../core/dom.js";
import { fileInput } from "../../core/files.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { notice } from "../../core/notices.js";
import { openPicture } from "../../core/pictures.js";
import { expectPicture } from "../../engine.js";
import { Reading } from "./reading.js";

/** For pictures alone, recent versions of Android offer the gallery and no camera. */
const ACCEPTED = "image/*,android/allowCamera";

/** The phone offers its camera and its gallery. Nothing, on a site that has no reader. @param {(file: File) => unknown} use */
export function cameraButton(use) {
  const title = _("Photograph the board");
  const input = fileInput(use, { accept: ACCEPTED, "aria-label": title, onclick: expectPicture });
  return known.camera && h("label.button.icon.camera", { title }, icon("camera"), input);
}

/** It refuses a picture that has no tile. @param {File} file */
export async function readPhoto(file) {
  if (!known.camera) throw new Refusal(_("this site has no camera"));
  notice("reading", () => _("Reading the picture…"));
  try {
    const { grey, colour } = await openPicture(file, known.camera);
    const photo = await ask("photo/read", grey);
    if (photo.advice && !photo.tiles.length) throw new Refusal(photo.advice);
    return new Reading(photo, colour, grey.width, grey.height);
  } finally {
    notice("reading");
  }
}
