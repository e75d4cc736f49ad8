"""Compiles the French catalogue, when a wheel is built or a checkout is run."""

import os

FRENCH = os.path.join(os.path.dirname(__file__), "fr")
COMPILED = os.path.join(FRENCH, "LC_MESSAGES", "lettrier.mo")


def sources() -> list[str]:
    return sorted(os.path.join(FRENCH, name) for name in os.listdir(FRENCH) if name.endswith(".po"))


def compile_catalogue() -> None:
    from babel.messages import Catalog, mofile, pofile

    merged = Catalog(locale="fr", fuzzy=False)
    # Babel would expect a third plural, for whole millions.
    merged.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for source in sources():
        with open(source, "rb") as file:
            for message in pofile.read_po(file, locale="fr", abort_invalid=True):
                if message.id:
                    merged.add(message.id, message.string)
    os.makedirs(os.path.dirname(COMPILED), exist_ok=True)
    with open(draft := f"{COMPILED}.{os.getpid()}", "wb") as output:
        mofile.write_mo(output, merged)
    os.replace(draft, COMPILED)


def refresh_catalogue() -> None:
    """Compiles if a source is newer. Without Babel, or in a read-only checkout, it stays as is."""
    built = os.path.getmtime(COMPILED) if os.path.exists(COMPILED) else 0
    if any(os.path.getmtime(source) > built for source in sources()):
        try:
            compile_catalogue()
        except (ImportError, OSError):
            return
