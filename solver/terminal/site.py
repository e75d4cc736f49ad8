"""`lettrier site`."""

from typing import NamedTuple

import click

from solver import progress
from solver.i18n import N_, _, decimal
from solver.options import rules, vocabulary
from solver.shapes import json_of
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command


class Sizes(NamedTuple):
    app: int
    definitions: int
    camera: int


class WrittenSite(NamedTuple):
    folder: str
    version: str
    bytes: Sizes


@command(
    "site",
    help=N_(
        "Build the site that phones keep and use offline.\n\n"
        "Put FOLDER on any static host. Each player then opens the link once."
    ),
    example="lettrier site public\nlettrier site public --lexicon club",
    options=[rules("any"), vocabulary("all")],
)
@click.argument("folder")
@click.option(
    "--runtime",
    metavar="FOLDER",
    help=N_("Use this copy of Pyodide's package, instead of fetching it with npm."),
)
def site(call: Call, folder: str, runtime: str | None) -> int:
    from solver.files import shown_path
    from solver.lexicon.index.sources import SHIPPED
    from solver.web.site.build import build
    from solver.web.site.folder import site_folder, write
    from solver.web.site.runtime import camera_files, runtime_files

    target = site_folder(folder)
    lexicon = call.lexicon
    built = build(lexicon, call.chosen_habits, runtime_files(runtime), camera_files())
    write(built, target)
    if lexicon.name != SHIPPED:
        template = _(
            "anyone can copy “{lexicon}” from the site: publish it only if you have the right"
        )
        progress.warn(template.format(lexicon=shown_path(lexicon.name)))
    sizes = Sizes(built.size("app/", "data/"), built.size("definitions/"), built.size("camera/"))
    if call.json:
        call.print_json(json_of(WrittenSite(folder, built.version, sizes)))
    else:
        template = _(
            "The site is in {folder}: {app} MB, {camera} MB for the camera, "
            "and {definitions} MB of definitions."
        )
        megabytes = {name: decimal(size / 1e6) for name, size in sizes._asdict().items()}
        written = template.format(folder=shown_path(folder), **megabytes)
        call.print(show.paragraphs([written, _("Put it on any static host, with HTTPS.")]))
    return 0
