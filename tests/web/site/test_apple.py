"""On an iPhone or an iPad, Python starts without wasm-gc. Each browser stands in for one."""

import os
import shutil

import pytest

from tests.web.site.hosting import Host
from tests.web.test_other_browsers import firefox, webkit

pytestmark = pytest.mark.site

# As on iOS 18, a module that uses wasm-gc compiles, and then fails. Its opcodes start with 0xFB.
FAULTY_GC = """
Object.defineProperty(navigator, "userAgent", { value: "%s" });
{
  const { compile, Module } = WebAssembly;
  let isDoomed = false;
  const noted = (bytes) => {
    isDoomed ||= bytes.byteLength < 10_000 && new Uint8Array(bytes).includes(0xfb);
    return bytes;
  };
  WebAssembly.compile = (bytes) => compile(noted(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(noted(bytes)) });
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (reply) {
    postMessage.call(this, isDoomed ? { failure: "wasm-gc crashed" } : reply);
  };
}
"""
STEAL = """const main = document.querySelector("script[type=module]").src;
import(new URL("engine.js", main))
  .then(({ call }) => call("jarnac/steal", "en", { board: "SORBETS", reserve: "N" }))
  .then(({ json }) => JSON.stringify(json))
  .then(arguments[0]);"""


def faulty_site(site, folder, device):
    shutil.copytree(site.folder, folder, copy_function=os.link)
    worker = next(folder.glob("app/*/workers/worker.js"))
    source = worker.read_text("utf-8")
    worker.unlink()
    worker.write_text(FAULTY_GC % device + source, "utf-8")
    return Host(folder)


@pytest.mark.parametrize(("device", "said"), [("iPhone", "BROSSENT"), ("Android", "stopped")])
def test_in_chromium(player, site, tmp_path, device, said):
    """Other devices keep wasm-gc, which also shows that the fault is met if nothing avoids it."""
    with faulty_site(site, tmp_path / "site", device) as host:
        player.page.goto(host.url)
        assert said in player.page.evaluate(f"new Promise(function () {{{STEAL}}})")


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_in_other_browsers(launch, site, tmp_path):
    with (
        faulty_site(site, tmp_path / "site", "Macintosh") as host,
        launch(tmp_path) as (visit, run),
    ):
        visit(host.url)
        assert "BROSSENT" in run(STEAL)
