"""Pictures for the page, and the page's way of asking what is in one."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from random import Random

from dictionaries.tiles.positions import photographed
from tests.web.player import expect

BOARD = ["CARIES", "SORBETS"]
CAMERA = "Photograph the board"

READ = """
const main = document.querySelector("script[type=module]").src;
async function read(encoded) {
  const { readPhoto } = await import(new URL("screens/photo/camera.js", main));
  const file = new File([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], "table");
  const start = performance.now();
  const { side } = await readPhoto(file);
  return [side, performance.now() - start];
}
"""


@cache
def table():
    return photographed(Random(0), None, BOARD, "SN")


def saved(image, kind="JPEG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def encoded(content):
    return b64encode(content).decode()


def read_in(page, content):
    """The board and the reserve, and the milliseconds from the file to them."""
    return page.evaluate(f"(encoded) => {{ {READ} return read(encoded); }}", encoded(content))


def photograph(player, content):
    """One tap, and the picture that the phone then hands over."""
    with player.page.expect_file_chooser() as asked:
        player.touch(player.page.get_by_label(CAMERA).and_(player.page.locator("input")))
    asked.value.set_files({"name": "table.jpg", "mimeType": "image/jpeg", "buffer": content})
    expect(player.page.locator(".photograph, #refusal:not(:empty)").first).to_be_visible()
    player.wait()
