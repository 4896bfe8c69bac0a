"""One cell of a Sudoku as a camera or a screen would show it, with its labels."""

import itertools
from typing import NamedTuple

import cv2
import numpy as np
from glyphs import HEIGHT, Glyphs, Mask, Random

#: A patch is this many pixels wide, and shows a little more than its cell. `src/patch.rs` agrees.
PATCH = 32
SPAN = 1.125
#: Cells are drawn at twice that size.
SIDE = 2 * PATCH
CELL = SIDE / SPAN
NEAR, MIDDLE, FAR = (SIDE - CELL) / 2, SIDE / 2, (SIDE + CELL) / 2
RAMP = np.linspace(-1, 1, SIDE, dtype=np.float32)
BLANK, PRINTED, HANDWRITTEN = range(3)
UNKNOWN = -1


class Labels(NamedTuple):
    kind: int
    #: From 0 for a 1.
    digit: int
    quarter_turns: int
    has_shape: int


def _sheet() -> Mask:
    return np.zeros((SIDE, SIDE), np.float32)


def _placed(glyph: Mask, x: float, y: float, height: float, wide: float, angle: float) -> Mask:
    """`height` is a share of the cell, and `wide` stretches the glyph sideways."""
    scale = height * CELL / HEIGHT
    if scale < 0.6:
        glyph = cv2.blur(glyph, (3, 3), borderType=cv2.BORDER_CONSTANT).astype(np.float32)
    cos, sin = np.cos(angle) * scale, np.sin(angle) * scale
    turn = np.array([[cos * wide, -sin], [sin * wide, cos]])
    shift = np.array([x, y]) - 0.5 - turn @ [glyph.shape[1] / 2 - 0.5, HEIGHT / 2 - 0.5]
    return cv2.warpAffine(glyph, np.column_stack([turn, shift]), (SIDE, SIDE)).astype(np.float32)


def _stroke(points: list[tuple[float, float]], width: float) -> Mask:
    sheet = np.zeros((SIDE, SIDE), np.uint8)
    line = (np.array(points) * 16 - 8).astype(np.int32)
    cv2.polylines(sheet, [line], False, [255], max(round(width), 1), cv2.LINE_AA, 4)
    return sheet.astype(np.float32) * np.float32(min(width, 1) / 255)


def _disc(x: float, y: float, radius: float) -> Mask:
    across, down = (RAMP * MIDDLE + MIDDLE - centre for centre in (x, y))
    return np.clip(radius + 0.5 - np.hypot(across[None], down[:, None]), 0, 1).astype(np.float32)


def _grid_lines(random: Random) -> Mask:
    sheet, thin, thick = _sheet(), random.uniform(0.4, 2.4), random.uniform(2, 7)
    paleness = random.uniform(0.25, 1) if random.random() < 0.4 else 1
    for side, place in enumerate([NEAR, FAR, NEAR, FAR]):
        width, ink = (thick, 1) if random.random() < 0.3 else (thin, paleness)
        distance = np.abs(RAMP * MIDDLE + MIDDLE - place - random.normal(0, 0.9))
        band = (
            np.clip(width / 2 + 0.5 - distance, 0, min(width, 1)) * ink * (random.random() > 0.04)
        )
        sheet = np.maximum(sheet, band[None] if side < 2 else band[:, None]).astype(np.float32)
    return sheet


def _cage(glyphs: Glyphs, random: Random) -> Mask:
    inset, dash = random.uniform(3, 7), random.uniform(2.5, 7)
    is_closed = random.permutation([True, True, random.random() < 0.6, random.random() < 0.15])
    along = (np.arange(SIDE) + random.uniform(0, 9)) % (2 * dash) < dash * random.uniform(1, 1.4)
    sheet, width = _sheet(), random.uniform(0.6, 1.8)
    for side in map(int, np.nonzero(is_closed)[0]):
        ends = [
            NEAR + inset if is_closed[side - 1] else 0,
            FAR - inset if is_closed[side - 3] else SIDE,
        ]
        edge = _stroke([(ends[0], NEAR + inset), (ends[1], NEAR + inset)], width) * along[None]
        sheet = np.maximum(sheet, np.rot90(edge, -side))
    if random.random() < 0.4:
        height = random.uniform(0.15, 0.24)
        for place in range(random.integers(1, 3)):
            x, y = NEAR + inset + (0.35 + 0.7 * place) * height * CELL, NEAR + 3 + height * CELL / 2
            glyph = glyphs.printed(int(random.integers(1, 10)), random)
            sheet = np.maximum(sheet, _placed(glyph, x, y, height, 1, 0))
    return sheet


def _line(points: list[tuple[float, float]], random: Random) -> Mask:
    """It is solid, hollow or a zigzag."""
    width, choice = random.uniform(4, 20), random.random()
    if choice < 0.5:
        return _stroke(points, width)
    if choice < 0.8:
        width = max(width, 10)
        return 1.5 * (_stroke(points, width) - _stroke(points, width - random.uniform(1.5, 4)))
    teeth, depth = [], random.uniform(0.05, 0.1)
    for (x, y), (next_x, next_y) in itertools.pairwise(points):
        across, down = next_x - x, next_y - y
        for share, side in zip(np.arange(6) / 6, itertools.cycle([depth, -depth])):
            teeth.append((x + share * across + side * down, y + share * down - side * across))
    return _stroke(teeth, random.uniform(2, 4))


def _shape(glyphs: Glyphs, random: Random) -> Mask:
    """Something of a variant's rules: a cage, a line, a bulb, a circle, a diagonal or a sign."""
    ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    ends = [
        (MIDDLE + ways[it][0] * CELL, MIDDLE + ways[it][1] * CELL) for it in random.permutation(8)
    ]
    centre, grey, choice = (MIDDLE, MIDDLE), random.uniform(0.15, 0.55), random.random()
    if choice < 0.25:
        return _cage(glyphs, random) * np.float32(random.uniform(0.6, 1))
    if choice < 0.55:
        return _line([ends[0], centre, ends[1]][: random.integers(2, 4)], random) * np.float32(grey)
    if choice < 0.62:
        bulb = _disc(MIDDLE, MIDDLE, random.uniform(0.3, 0.43) * CELL)
        return np.maximum(bulb, _stroke([centre, ends[0]], random.uniform(8, 18))) * np.float32(
            grey
        )
    if choice < 0.68:
        radius = random.uniform(0.36, 0.44) * CELL
        ring = _disc(MIDDLE, MIDDLE, radius) - _disc(MIDDLE, MIDDLE, radius - random.uniform(1, 3))
        shaft = _stroke([centre, ends[0]], 2) * (1 - _disc(MIDDLE, MIDDLE, radius))
        return np.maximum(ring, shaft) * np.float32(grey + 0.3)
    if choice > 0.93:
        radius = random.uniform(0.25, 0.36) * CELL
        ring = _disc(NEAR, NEAR, radius) - _disc(NEAR, NEAR, radius - random.uniform(1, 3))
        return np.rot90(ring, int(random.integers(4)))
    if choice < 0.82:
        corners = [(0.0, 0.0), (float(SIDE), float(SIDE))]
        line = _stroke(
            corners if choice < 0.76 else [ends[0], centre, ends[1]], random.uniform(1, 3)
        )
        return np.rot90(line, int(random.integers(2))) * np.float32(grey + 0.3)
    radius = random.uniform(5, 8)
    chevron = _stroke([(NEAR + 4, MIDDLE - 6), (NEAR - 4, MIDDLE), (NEAR + 4, MIDDLE + 6)], 2)
    dot = _disc(NEAR, MIDDLE, radius)
    sign = [dot, dot - _disc(NEAR, MIDDLE, radius - 1.5), chevron][random.integers(3)]
    return np.rot90(sign, int(random.integers(4)))


def _pencil_marks(glyphs: Glyphs, random: Random) -> Mask:
    is_by_hand, is_in_row = random.random() < 0.4, random.random() < 0.3
    digits = sorted(random.permutation(9)[: random.integers(1, 5 if is_in_row else 8)])
    sheet, height = _sheet(), random.uniform(0.13, 0.25)
    pitch, row_height = random.uniform(0.26, 0.32) * CELL, MIDDLE - random.choice([0, 0.3]) * CELL
    for position, digit in enumerate(map(int, digits)):
        x, y = MIDDLE + (digit % 3 - 1) * pitch, MIDDLE + (digit // 3 - 1) * pitch
        if is_in_row:
            x, y = MIDDLE + (position - (len(digits) - 1) / 2) * height * CELL * 0.8, row_height
        glyph = (glyphs.handwritten if is_by_hand else glyphs.printed)(digit + 1, random)
        x, y = np.array([x, y]) + random.normal(0, 1.5 * is_by_hand, 2)
        sheet = np.maximum(sheet, _placed(glyph, x, y, height, 1, 0))
    return sheet * np.float32(random.uniform(0.4, 1))


def _digit(glyphs: Glyphs, kind: int, digit: int, random: Random) -> Mask:
    if kind == PRINTED:
        x, y = MIDDLE + random.normal(0, [1.5, 2.2])
        height, wide = random.triangular(0.34, 0.56, 0.82), random.uniform(0.82, 1.15)
        mask = _placed(glyphs.printed(digit, random), x, y, height, wide, random.normal(0, 0.02))
        # Ink spreads or starves.
        return np.power(mask, np.float32(np.exp(random.normal(0, 0.4))))
    x, y = MIDDLE + random.normal(0, 3.5, 2)
    height, wide = random.triangular(0.32, 0.52, 0.88), random.uniform(0.85, 1.2)
    mask = _placed(glyphs.handwritten(digit, random), x, y, height, wide, random.normal(0, 0.12))
    return mask * np.float32(random.uniform(0.45, 1.2))


def _blemishes(glyphs: Glyphs, random: Random) -> Mask:
    """The other side of the paper showing through, creases and specks."""
    sheet = _sheet()
    for _ in range(random.choice([0, 0, 1, 2, 4])):
        x, y = random.uniform(0, SIDE, 2)
        ghost = glyphs.printed(int(random.integers(1, 10)), random)[:, ::-1].copy()
        sheet += _placed(ghost, x, y, random.uniform(0.3, 1.3), 1, 0) * random.uniform(0.01, 0.06)
    if random.random() < 0.15:
        ends = [(random.uniform(0, SIDE), 0.0), (random.uniform(0, SIDE), float(SIDE))]
        crease = _stroke(ends, random.uniform(1, 5)) * np.float32(random.uniform(-0.12, 0.12))
        sheet += np.rot90(crease, int(random.integers(2)))
    if random.random() < 0.08:
        x, y = random.uniform(0, SIDE, 2)
        sheet += _disc(x, y, random.uniform(0.5, 2.5)) * random.uniform(0.2, 0.9)
    return sheet


def _blurred(mask: Mask, sigma: float, random: Random) -> Mask:
    if sigma < 0.3:
        return mask
    # A lens that is out of focus spreads light over a disc, and a shaking hand along a line.
    stretch = random.uniform(0.75, 1.3)
    if sigma > 1.2 and random.random() < 0.4:
        shape = (int(3.6 * sigma * stretch) | 1, int(3.6 * sigma / stretch) | 1)
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, shape).astype(np.float32)
        return cv2.filter2D(mask, -1, disc / disc.sum()).astype(np.float32)
    blurred = cv2.GaussianBlur(mask, (0, 0), sigma * stretch, sigmaY=sigma / stretch)
    return blurred.astype(np.float32)


def _photographed(ink: Mask, is_screen: bool, random: Random) -> Mask:
    """The brightness of a patch, from the share of light that its ink takes."""
    if is_screen:
        paper = random.uniform(170, 255) if random.random() < 0.6 else random.uniform(0, 90)
        pen = random.uniform(0, 110) if paper > 128 else random.uniform(150, 255)
        shown = paper + (pen - paper) * ink
    else:
        slope = random.normal(0, 0.03, 2)
        light = 1 + slope[0] * RAMP[None] + slope[1] * RAMP[:, None]
        if random.random() < 0.1:
            across = random.normal(0, 3) * RAMP[None] + random.normal(0, 3) * RAMP[:, None]
            light = light * (1 - random.uniform(0, 0.2) * (1 + np.tanh(across + random.normal())))
        shown = random.uniform(70, 240) * light * (1 - random.uniform(0.4, 0.95) * ink)
    side = int(random.integers(22, SIDE))
    shown = cv2.resize(shown.astype(np.float32), (side, side), interpolation=cv2.INTER_AREA)
    if not is_screen:
        grain = random.standard_normal((side, side), np.float32) * random.uniform(0.5, 7)
        shown = shown + cv2.GaussianBlur(grain, (0, 0), random.uniform(0.4, 1.2))
        shown += random.uniform(0, 1.2) * (shown - cv2.GaussianBlur(shown, (0, 0), 1.5))
    pixels = np.clip(shown, 0, 255).astype(np.uint8)
    if random.random() < 0.5:
        _, file = cv2.imencode(
            ".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(35, 95))]
        )
        pixels = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.uint8)
    return cv2.resize(pixels.astype(np.float32), (PATCH, PATCH)).astype(np.float32)


def normalised(patch: Mask) -> Mask:
    """Ink is about 1 and paper 0, in any theme. `src/patch.rs` does the same."""
    paper = np.sort(patch[4:28, 4:28], axis=None)[24 * 12]
    middle = patch[6:26, 6:26] - paper
    sign = 1 if (middle**3).sum() > 0 else -1
    peak = max((sign * middle).max(), 0)
    faintest = 0.08 * max(paper, paper + sign * peak) + 1
    return np.clip(sign * (patch - paper) / (peak + faintest), -1.5, 1.5).astype(np.float32)


def cell(glyphs: Glyphs, random: Random) -> tuple[Mask, Labels]:
    kind = int(random.choice([BLANK, PRINTED, HANDWRITTEN], p=[0.22, 0.44, 0.34]))
    digit, has_shape = (
        int(random.integers(1, 10)),
        random.random() < (0.3 if kind == BLANK else 0.07),
    )
    is_screen = kind != HANDWRITTEN and random.random() < 0.25
    ink = _grid_lines(random)
    if random.random() < 0.15:
        inside = (np.abs(RAMP) < 1 / SPAN).astype(np.float32)
        ink += np.abs(np.outer(inside, inside) - random.integers(2)) * random.uniform(0.05, 0.35)
    if has_shape:
        ink = np.maximum(ink, _shape(glyphs, random))
    if not is_screen:
        ink = ink + _blemishes(glyphs, random)
    if kind == BLANK and random.random() < 0.35 or kind == HANDWRITTEN and random.random() < 0.04:
        ink = np.maximum(ink, _pencil_marks(glyphs, random))
    written = _sheet() if kind == BLANK else _digit(glyphs, kind, digit, random)
    if kind == PRINTED and random.random() < 0.25:
        written *= random.uniform(0.45, 1)
    sigma = (
        random.uniform(0, 0.8) if is_screen else random.triangular(0, 0.8, 2 if has_shape else 4.6)
    )
    # Fresh ink can be far crisper than faded print.
    own_sigma = random.uniform(0, 1) if kind == HANDWRITTEN and random.random() < 0.25 else sigma
    ink, written = _blurred(ink, sigma, random), _blurred(written, own_sigma, random)
    ink = 1 - (1 - np.clip(ink, -1, 1)) * (1 - np.clip(written, 0, 1))
    # The corners of a cell are never found exactly.
    slip = np.eye(2, 3) + random.normal(0, [0.015, 0.015, 0.9], (2, 3))
    slip[:, 2] += MIDDLE * (1 - slip[:, :2].sum(axis=1))
    ink = cv2.warpAffine(ink, slip, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE).astype(
        np.float32
    )
    turns = int(random.integers(1, 4)) if kind != BLANK and random.random() < 0.12 else 0
    patch = normalised(_photographed(np.rot90(ink, -turns), is_screen, random))
    if kind == BLANK:
        return patch, Labels(kind, UNKNOWN, UNKNOWN, has_shape)
    return patch, Labels(
        UNKNOWN if turns else kind, UNKNOWN if turns else digit - 1, turns, has_shape
    )
