"""Digits as masks of ink: printed ones from fonts, and handwritten ones from strokes."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Mask = NDArray[np.floating[Any]]
Random = np.random.Generator

#: The height of every mask's digit, in pixels.
HEIGHT = 48
FONT_FOLDERS = ["/usr/share/fonts", "/usr/share/texmf/fonts"]
#: Fonts are chosen by the start of their file names. A family is as likely as any other in its
#: list, and the sans-serif ones that newspapers and apps use most are listed twice.
PRINTED = """LiberationSans LiberationSans LiberationSerif LiberationMono DejaVuSans DejaVuSerif
    NimbusSans NimbusSans NimbusSansNarrow NimbusRoman C059 P052 URWGothic URWBookman FreeSans
    texgyreheros texgyreheroscn texgyreadventor Roboto- Roboto- RobotoCondensed OpenSans OpenSans
    Lato Carlito Caladea Inter- Inter- Cantarell LinBiolinum_R LinLibertine_R CharisSIL Andika PTS
    PTF PTN LeagueSpartan Quicksand Cabin B612- JetBrainsMono NotoSansMono Oxygen Karla- ClearSans
    GilliusADF UniversalisADF""".split()  # noqa: SIM905
HANDWRITTEN = ["Delphine", "SteveHand", "dkg", "Breip", "Rufscript", "Humor-Sans", "Kristi"]

#: Ways to write each digit. A stroke is a curve through points `xy`, on a grid from 0 to 9 with y
#: downwards. Strokes are separated by commas, so a sharp corner starts a new one.
STROKES = {
    1: ["50 45 49", "60 45 39", "23 41 50,50 55 59", "14 32 60,60 55 49", "32 50,50 59,29 89"],
    2: [
        "22 40 71 64 29,29 59 89",
        "12 40 71 65 38 18 26 47 89",
        "21 50 72 46 19,19 48 98",
        "20 60 71 28,28 59 88",
    ],
    3: ["21 50 71 63 44,44 75 77 49 18", "10 70,70 34,34 65 77 49 18", "20 60 62 34,34 75 68 29"],
    4: [
        "30 23 15,15 55 85,71 65 69",
        "60 16,16 86,60 69",
        "20 14 35 74,70 74 69",
        "40 16,16 96,63 59",
    ],
    5: ["80 30,30 24,24 54 76 58 39 18", "91 40,40 33 55 67 49 18", "30 23 54 76 59 28,30 50 90"],
    6: ["70 41 25 28 49 77 65 46 28", "60 33 27 49 77 75 46 38", "50 24 17 39 78 86 56 48"],
    7: [
        "10 40 80,80 54 39",
        "11 50 80,80 55 49,25 55 85",
        "13 20,20 50 80,80 65 59",
        "20 70 72 49",
    ],
    8: [
        "71 50 21 33 66 68 39 27 45 72 71",
        "44 22 40 71 63 44,44 26 39 68 76 44",
        "60 30 22 55 68 49 28 45 81",
    ],
    9: [
        "71 50 21 23 44 72 71,71 65 59",
        "71 40 12 34 73 71,71 76 59 28",
        "70 31 23 44 71,71 55 39",
    ],
}


def _cropped(mask: Mask) -> Mask:
    rows, columns = np.nonzero(mask > 0.1)
    tight = mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    width = max(round(tight.shape[1] * HEIGHT / tight.shape[0]), 2)
    return cv2.resize(tight, (width, HEIGHT), interpolation=cv2.INTER_AREA).astype(np.float32)


def _font_digits(path: Path) -> list[Mask]:
    font, masks = ImageFont.truetype(str(path), 96), []
    for digit in "123456789":
        sheet = Image.new("L", (200, 200))
        ImageDraw.Draw(sheet).text((50, 30), digit, fill=255, font=font)
        masks.append(_cropped(np.asarray(sheet, np.float32) / 255))
    return masks


def _families(starts: list[str]) -> list[list[list[Mask]]]:
    paths = sorted(path for folder in FONT_FOLDERS for path in Path(folder).rglob("*.[ot]tf"))
    unusual = ("Ital", "Obli", "ital", "Thin", "Hair", "Ita.", "I.", "6F", "[")
    upright = [path for path in paths if not any(word in path.name for word in unusual)]
    families = []
    for start in starts:
        found = [_font_digits(path) for path in upright if path.name.startswith(start)]
        if not found:
            raise SystemExit(f"no font's name begins with {start}: install those of train.py")
        families.append(found)
    return families


def _curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    curve = 2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
    return np.asarray(curve.reshape(-1, 2) / 2)


class Glyphs:
    def __init__(self) -> None:
        self._printed, self._handwritten = _families(PRINTED), _families(HANDWRITTEN)

    def printed(self, digit: int, random: Random) -> Mask:
        family = self._printed[random.integers(len(self._printed))]
        return family[random.integers(len(family))][digit - 1]

    def handwritten(self, digit: int, random: Random) -> Mask:
        if random.random() < 0.1:
            family = self._handwritten[random.integers(len(self._handwritten))]
            return family[random.integers(len(family))][digit - 1]
        sheet = np.zeros((96, 96), np.uint8)
        width, tremble = random.uniform(2.8, 6), random.uniform(0.2, 0.65)
        pen, slant = int(random.integers(3, 11)), random.normal(-0.12, 0.22)
        # Strokes that share a point still meet there.
        shifts = random.normal(0, tremble, (10, 10, 2))
        for stroke in str(random.choice(STROKES[digit])).split(","):
            places = np.array([list(map(int, place)) for place in stroke.split()])
            moved = (
                places + shifts[places[:, 0], places[:, 1]] + random.normal(0, 0.15, places.shape)
            )
            points = (_curve(moved) - 4.5) * [width, 6]
            points[:, 0] += slant * points[:, 1]
            line = ((points + 48) * 16).astype(np.int32)
            cv2.polylines(sheet, [line], False, [255], pen, cv2.LINE_AA, 4)
        return _cropped(sheet.astype(np.float32) / 255)
