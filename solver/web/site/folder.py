"""Writes a site in a folder. It removes only what an earlier build made."""

import json
import re
import shutil
from pathlib import Path

from solver.errors import InputError
from solver.files import cannot_write, shown_path, write_atomically
from solver.i18n import _
from solver.web.site.build import FORMAT, MARK, Site

_LISTING = "build.json"
_BUILT = re.compile(r"app/[0-9a-f]{16}|(camera|data|definitions)/[0-9a-f]{16}\.bin")


def _is_a_site(folder: Path) -> bool:
    try:
        listing = json.loads((folder / _LISTING).read_bytes())
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(listing, dict) and listing.get(MARK) == FORMAT


def site_folder(name: str) -> Path:
    """The folder, if it is new, empty or a site."""
    folder = Path(name).expanduser()
    try:
        is_taken = folder.exists() and not _is_a_site(folder) and any(folder.iterdir())
    except OSError as error:
        raise cannot_write(name, error) from None
    if is_taken or not name:
        said = _("“{folder}” is not a site that Lettrier made: name a new or empty folder")
        raise InputError(said.format(folder=shown_path(name)))
    return folder


def _remove_older(folder: Path, site: Site) -> None:
    for path in list(folder.glob("*/*")):
        name = path.relative_to(folder).as_posix()
        if _BUILT.fullmatch(name) and name not in site.files and path.name != site.version:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def write(site: Site, folder: Path) -> None:
    """The earlier build works until this one is whole, and a build that is cut can be run again."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not _is_a_site(folder):
            write_atomically(folder / _LISTING, [json.dumps({MARK: FORMAT}).encode()])
        for name, content in site.files.items():  # `build.json` is the last
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.parent == folder:
                write_atomically(path, [content])
            elif not path.exists() or path.read_bytes() != content:
                path.write_bytes(content)
        _remove_older(folder, site)
    except OSError as error:
        raise cannot_write(error.filename or folder, error) from None
