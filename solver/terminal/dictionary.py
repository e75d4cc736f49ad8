"""`lettrier dict`: imported lexicons and house words."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from solver.decoding import chosen_encoding
from solver.errors import InputError, printable
from solver.i18n import N_, _, ngettext, number
from solver.letters import read_word
from solver.lexicon.user import house, shelf
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import Command, Group, command

if TYPE_CHECKING:
    from solver.lexicon.importer.report import ListReport

dictionary = Group(
    "dict",
    help=N_("Import your own word list, or allow and ban words."),
    example="lettrier dict add club words.txt\nlettrier dict allow wu",
    modules=dict.fromkeys(("list", "add", "remove", "allow", "ban", "forget"), "dictionary")
    | {"export": "words"},
)


def _count(words: int) -> str:
    return ngettext("{count} word", "{count} words", words).format(count=number(words))


@command(
    "list",
    help=N_("Show your word lists, and the words that you allow or ban."),
    example="lettrier dict list",
    lexicon=False,
    reads_files=False,
)
def list_(call: Call) -> int:
    lexicons, words = shelf.list_lexicons(), house.house_words()
    allowed = [word for word in sorted(words) if words[word]]
    banned = [word for word in sorted(words) if not words[word]]
    if call.json:
        listed = [lexicon._asdict() for lexicon in lexicons]
        call.print_json({"lexicons": listed, "allowed": allowed, "banned": banned})
        return 0
    rows = [
        [name, _count(count), _("comes with Lettrier") if origin is None else printable(origin)]
        for name, count, origin in lexicons
    ]
    lines = show.table(rows, "<>", indent="")
    for title, group in ((_("Allowed:"), allowed), (_("Banned:"), banned)):
        if group:
            lines += show.flowed(group, f"{title} ")
    call.print(lines)
    return 0


@command(
    "add",
    help=N_(
        "Import a word list under a name.\n\n"
        "FILE can be text, CSV, JSON or an .xlsx workbook, and may be compressed."
    ),
    example="lettrier dict add club words.txt",
    lexicon=False,
)
@click.argument("name")
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "--column",
    metavar="N|NAME|all|line",
    help=N_(
        "Where the words are, if the file leaves a doubt: a column's number or heading, “all” for "
        "every column, or “line” for each whole line."
    ),
)
@click.option(
    "--keep-capitalised", is_flag=True, help=N_("Do not take capitalised entries for proper nouns.")
)
@click.option("--replace", is_flag=True, help=N_("Replace the list that already has this name."))
@click.option("--dry-run", is_flag=True, help=N_("Show what would be imported, and store nothing."))
@click.option("--skipped", is_flag=True, help=N_("List every entry that is skipped."))
def add(call: Call, name: str, file: str, skipped: bool, **options: Any) -> int:
    try:
        report = shelf.add_lexicon(name, file, encoding=chosen_encoding(), **options)
    except shelf.NameTakenError as error:
        raise InputError(_("{why}: --replace replaces it").format(why=error)) from None
    name, dry_run = name.lower(), options["dry_run"]
    if call.json:
        in_full = {"left_out": report.left_out} if skipped else {}
        call.print_json({"name": name, "stored": not dry_run, **report.as_json(), **in_full})
        return 0
    title = _("Would import “{name}”: {words}") if dry_run else _("Imported “{name}”: {words}")
    first = ", ".join(report.first) + (", …" if report.words > len(report.first) else "")
    words = f"{_count(report.words)} ({first})"
    lines = show.wrapped(title.format(name=name, words=words), indent="  ")
    lines += _account(report, skipped)
    if "proper_noun" in report.left_out:
        again = "--keep-capitalised" + ("" if dry_run else " --replace")
        lines.append(_("To keep the capitalised ones, add {options}").format(options=again))
    if dry_run:
        lines.append(_("Nothing was stored."))
    else:
        lines.append(_("To play by it: lettrier config lexicon {name}").format(name=name))
    call.print(lines)
    return 0


def _account(report: "ListReport", in_full: bool) -> list[str]:
    from solver.lexicon.importer.report import how_read

    lines = [how_read(report)]
    for note in report.notes:
        lines += show.wrapped(_("Note: {note}").format(note=note), indent="  ")
    if report.skipped:
        lines.append(_("Skipped:"))
    for skipped in report.skipped:
        lines += show.wrapped(skipped.describe(), "  ", "    ")
        if in_full:
            lines += [f"    {printable(entry)}" for entry in report.left_out[skipped.reason]]
    if not in_full and any(kind.entries > len(kind.examples) for kind in report.skipped):
        lines.append(_("To list them all, add --skipped"))
    return lines


@command(
    "remove",
    help=N_("Delete a list that you have imported."),
    example="lettrier dict remove club",
    lexicon=False,
    reads_files=False,
)
@click.argument("name")
def remove(call: Call, name: str) -> int:
    shelf.remove_lexicon(name)
    if call.json:
        call.print_json({"removed": name.lower()})
    else:
        call.print([_("Removed “{name}”.").format(name=name.lower())])
    return 0


def _house_command(
    name: str, change: Callable[[list[str]], list[str]], key: str, title: str, help: str, words: str
) -> Command:
    example = f"lettrier dict {name} {words}"

    @command(name, help=help, example=example, lexicon=False, reads_files=False)
    @click.argument("words", nargs=-1, required=True, metavar="WORD...")
    def run(call: Call, words: tuple[str, ...]) -> int:
        typed: list[str] = []
        for text in words:
            parts = text.replace(",", " ").split() or [text]  # an empty one is refused
            typed.extend(map(read_word, parts))
        changed = change(typed)
        for word in dict.fromkeys(typed):
            if word not in changed:
                show.warn(_("{word} is not a house word").format(word=word))
        if call.json:
            call.print_json({key: changed})
        elif changed:
            call.print(show.flowed(changed, f"{_(title)} "))
        return 0 if changed else 1

    return run


_ALLOW = N_("Accept words, whatever the lexicon says.")
_BAN = N_("Refuse words, whatever the lexicon says.")
_FORGET = N_("Forget that you allowed or banned these words.")
allow = _house_command("allow", house.allow_words, "allowed", N_("Allowed:"), _ALLOW, "wu")
ban = _house_command("ban", house.ban_words, "banned", N_("Banned:"), _BAN, "zut")
forget = _house_command(
    "forget", house.forget_words, "forgotten", N_("Forgotten:"), _FORGET, "wu zut"
)
