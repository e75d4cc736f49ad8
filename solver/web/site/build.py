"""Every file of a site.

Except for `index.html`, `build.json`, `sw.js` and the licences, a path is named after its content.
So no cache can mix two builds, and an update fetches only what has changed.
"""

import gzip
import hashlib
import json
import os
import re
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from solver import progress
from solver.i18n import _, language
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.parts import parts_of
from solver.lexicon.index.sources import SHIPPED, load_shipped
from solver.lexicon.verdicts import wiktionnaire
from solver.shapes import Json
from solver.version import __version__
from solver.web.site.licences import all_in_one, licence_files
from solver.web.site.phone import BETWEEN_BUCKETS, PIECES, list_name
from solver.web.site.python import files_under, on_demand_files, python_files
from solver.web.site.runtime import Files
from solver.web.start import start

MARK = "lettrier site"
FORMAT = 1
"""The version of `build.json`, under the key MARK. Phones that run an older build must read it."""

_HERE = Path(__file__).parent
_APART = "workers/", "old-browser.js"  # scripts that the page does not import
_IN_THEIR_OWN_FOLDER = "camera/", "definitions/"
_TOO_SLOW = {("jackmot/follow", "spelling")}  # parts of words: each question reads every word
_CHUNK = 400_000  # what a cut connection loses, at most, for each download under way
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' blob:; worker-src 'self'; "
    "style-src 'self'; img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


class _Data(NamedTuple):
    """A file for the worker, which is a run of items of `width` bytes each."""

    content: bytes
    width: int = 1

    def packed(self) -> bytes:
        """The first bytes of all the items, then the second, and so on: they compress better."""
        planes = b"".join(self.content[byte :: self.width] for byte in range(self.width))
        return gzip.compress(planes, 6, mtime=0)


class Site(NamedTuple):
    version: str
    files: Files

    def size(self, *folders: str) -> int:
        return sum(len(self.files[path]) for path in self.files if path.startswith(folders))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _integrity(content: bytes) -> str:
    return "sha256-" + b64encode(hashlib.sha256(content).digest()).decode()


def _entries(files: Files) -> list[tuple[str, int, str]]:
    """Files as `downloads.js` wants them: the path, the size and the checksum of each."""
    return [(path, len(content), _integrity(content)) for path, content in files.items()]


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _public_name(lexicon: Lexicon) -> str:
    """What the site calls its lexicon. It never gives away a path of this computer."""
    if lexicon.name == SHIPPED:
        return SHIPPED
    stem = os.path.basename(lexicon.name).partition(".")[0].lower()
    return list_name(stem)


def _lexicon_parts(lexicon: Lexicon, name: str) -> dict[str, _Data]:
    """A club's list takes its grammar from the shipped one."""
    images = {SHIPPED: load_shipped(), name: corpus_of(lexicon).image}
    return {
        f"{owner}/{section}": _Data(part, image[section].itemsize)
        for owner, image in images.items()
        for section, part in parts_of(image).items()
    }


def _definition_pieces() -> Files:
    if (read := wiktionnaire.reader()) is None:
        progress.warn(_("the site will have no definitions: they need the extra “.[definitions]”"))
        return {}
    pieces = {}
    for piece in range(PIECES):
        buckets = map(read, range(piece, wiktionnaire.BUCKETS, PIECES))
        pieces[f"definitions/{piece}"] = BETWEEN_BUCKETS.join(buckets)
    return pieces


def _chunked(data: Mapping[str, _Data]) -> dict[str, Files]:
    """Each file compressed, since a host may not do it, and cut into chunks."""

    def chunks(name: str) -> Files:
        packed = data[name].packed()
        folder = name.partition("/")[0] if name.startswith(_IN_THEIR_OWN_FOLDER) else "data"
        cut = (packed[at : at + _CHUNK] for at in range(0, len(packed), _CHUNK))
        return {f"{folder}/{_digest(chunk)}.bin": chunk for chunk in cut}

    with ThreadPoolExecutor() as pool:
        return dict(zip(data, pool.map(chunks, data), strict=True))


def _page_start(name: str, habits: Mapping[str, object], app: Files) -> Json:
    """With only the messages that the scripts have, and the options that a phone can afford."""
    with language("fr"):
        known = start(name, habits)
    scripts = b"".join(app[path] for path in app if path.endswith(".js")).decode()
    used = set(re.findall(r'\b_\(\s*"([^"]+)"', scripts))
    messages, options = known["messages"], known["options"]
    return known | {
        "messages": {text: messages[text] for text in sorted(used & messages.keys())},
        "options": {
            route: [option for option in declared if (route, option["name"]) not in _TOO_SLOW]
            for route, declared in options.items()
        },
    }


def _index(page: str, folder: str, app: Files) -> bytes:
    """The page's own HTML, with its links led into this build's folder."""
    modules = (path for path in app if path.endswith(".js") and not path.startswith(_APART))
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
        '<script defer src="old-browser.js"></script>',
        *(f'<link rel="modulepreload" href="{path}">' for path in modules),
        "<title>",
    ]
    page = page.replace("<title>", "\n    ".join(head), 1)
    return re.sub(r'\b(href|src)="(?!#)', rf'\1="{folder}/', page).encode()


def build(lexicon: Lexicon, habits: Mapping[str, object], runtime: Files, camera: Files) -> Site:
    """A whole site, in memory. `runtime` is Pyodide's files, and `camera` may be empty."""
    name = _public_name(lexicon)
    pieces, parts = _definition_pieces(), _lexicon_parts(lexicon, name)
    with progress.task(_("Building the site")) as advance:
        python = python_files(runtime)
        advance(0.6)
        others = python | on_demand_files(runtime) | pieces
        unpacked = {path: _Data(content) for path, content in others.items()} | parts
        # A phone downloads the files in this order, so the camera's come last.
        chunked = _chunked(unpacked | {path: _Data(content) for path, content in camera.items()})
    data = {path: chunk for chunks in chunked.values() for path, chunk in chunks.items()}

    app = files_under(_HERE.parent / "page") | files_under(_HERE / "app")
    licences = licence_files()
    app["licences.txt"] = all_in_one(licences)
    root = {"sw.js": app.pop("workers/sw.js"), **licences}
    page = app.pop("index.html").decode()
    known = _page_start(name, habits, app)
    if not camera:
        known["camera"] = None
    version = _digest(b"".join([_json([known, page, _POLICY, *data]), *app.values()]))
    folder = f"app/{version}"
    app["contents.json"] = _json(
        {
            "start": known | {"version": f"{__version__} {version}"},
            "lexicon": name,
            "habits": habits,
            "python": list(python),
            "data": {path: _entries(chunks) for path, chunks in chunked.items()},
            "unpacked": {
                path: {"digest": _digest(file.content), "width": file.width}
                for path, file in unpacked.items()
                if path in python or path in parts
            },
        }
    )
    # Phones keep this copy. As text, it escapes the hosts that rewrite or redirect pages.
    app["index.txt"] = root["index.html"] = _index(page, folder, app)

    files = {f"{folder}/{path}": content for path, content in app.items()} | data
    listing = {MARK: FORMAT, "version": version, "files": _entries(files)}
    return Site(version, files | root | {"build.json": _json(listing)})
