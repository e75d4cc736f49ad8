"""The typefaces of the drawn tiles: open fonts, as Debian packages them."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# For each Debian package, the names of its font files, without their extension.
TRAINING = {
    "fonts-adf-gillius": "GilliusADF-Regular GilliusADF-Bold GilliusADFNo2-Bold",
    "fonts-adf-universalis": "UniversalisADFStd-Regular UniversalisADFStd-Bold",
    "fonts-adf-verana": "VeranaSans-Regular VeranaSans-Bold Verana-Bold",
    "fonts-allerta": "allerta_medium",
    "fonts-b612": "B612-Regular B612-Bold",
    "fonts-cabin": "Cabin-Medium Cabin-Bold",
    "fonts-cantarell": "Cantarell-Regular Cantarell-Bold",
    "fonts-clear-sans": "ClearSans-Medium ClearSans-Bold",
    "fonts-comic-neue": "ComicNeue-Bold",
    "fonts-dejavu-core": "DejaVuSans DejaVuSans-Bold DejaVuSansMono-Bold DejaVuSerif-Bold",
    "fonts-dosis": "Dosis-SemiBold",
    "fonts-go": "Go-Medium Go-Bold",
    "fonts-inter": "Inter-Regular Inter-SemiBold Inter-ExtraBold",
    "fonts-league-spartan": "LeagueSpartan-Medium LeagueSpartan-Bold",
    "fonts-liberation2": "LiberationSans-Regular LiberationSans-Bold LiberationSerif-Bold",
    "fonts-national-park": "NationalPark-Regular",
    "fonts-open-sans": "OpenSans-Regular OpenSans-Semibold OpenSans-Bold OpenSans-CondBold",
    "fonts-play": "Play-Bold",
    "fonts-quicksand": "Quicksand-Medium Quicksand-Bold",
    "fonts-roboto-slab": "RobotoSlab-Regular RobotoSlab-Bold",
    "fonts-roboto-unhinted": "Roboto-Regular Roboto-Bold RobotoCondensed-Medium",
    "fonts-routed-gothic": "routed-gothic",
    "fonts-sil-andika": "Andika-Regular Andika-Bold",
    "fonts-sora": "Sora-Regular Sora-SemiBold",
    "fonts-tuffy": "Tuffy_Bold",
    "fonts-urw-base35": (
        "NimbusSans-Regular NimbusSans-Bold NimbusSansNarrow-Bold URWGothic-Book URWGothic-Demi "
        "NimbusRoman-Regular C059-Roman C059-Bold P052-Bold URWBookman-Demi"
    ),
    "fonts-vollkorn": "Vollkorn-Medium",
}
# Kept for measuring. Carlito derives from Lato, so they stay on the same side.
HELD_OUT = {
    "fonts-crosextra-caladea": "Caladea-Bold",
    "fonts-crosextra-carlito": "Carlito-Regular Carlito-Bold",
    "fonts-karla": "Karla-Medium Karla-Bold",
    "fonts-lato": "Lato-Regular Lato-Bold",
    "fonts-manrope": "Manrope-Medium Manrope-Bold",
    "fonts-oxygen": "Oxygen-Sans-Bold",
    "fonts-paratype": "PTS55F PTS75F PTF75F",
}
DEBIAN_FOLDER = Path("/usr/share/fonts")
CAPITAL = 32  # the height of a capital in `printed`, in pixels

Font = Path | None  # None is the font inside Pillow, which every machine has


def find(packages: dict[str, str], folder: Path) -> list[Font]:
    files = {path.stem: path for path in sorted(folder.rglob("*.[ot]tf"))}
    missing = [name for name, stems in packages.items() if not set(stems.split()) <= set(files)]
    if missing:
        raise SystemExit(f"Fonts are missing from {folder}: apt install {' '.join(missing)}")
    return [files[stem] for stems in packages.values() for stem in stems.split()]


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(font, 100) if font else ImageFont.load_default(100)
    assert isinstance(face, ImageFont.FreeTypeFont)
    height = -face.getbbox("H", anchor="ls")[1]
    return face.font_variant(size=100 * CAPITAL / height)


def printed(text: str, font: Font, bolder: int = 0) -> Image.Image:
    """The text in white on black, with the middle of its capitals in the middle of the image."""
    face = _face(font)
    left, _, right, _ = face.getbbox(text, anchor="ls")
    image = Image.new("L", (int(right - left) + 8, 2 * CAPITAL))
    origin = (4 - left, 1.5 * CAPITAL)
    ImageDraw.Draw(image).text(origin, text, 255, face, anchor="ls", stroke_width=bolder)
    return image


glyph = cache(printed)
