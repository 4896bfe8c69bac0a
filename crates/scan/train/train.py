"""Trains the model that reads a cell, on cells that it draws itself, and writes `src/model.bin`.

It needs PyTorch, NumPy, Pillow and opencv-python-headless, and these packages of Debian's:

    fonts-adf-gillius fonts-adf-universalis fonts-b612 fonts-breip fonts-cabin fonts-cantarell
    fonts-clear-sans fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu-extra
    fonts-dkg-handwriting fonts-freefont-ttf fonts-humor-sans fonts-inter fonts-jetbrains-mono
    fonts-karla fonts-kristi fonts-lato fonts-league-spartan fonts-liberation fonts-linuxlibertine
    fonts-noto-mono fonts-open-sans fonts-oxygen fonts-paratype fonts-quicksand fonts-rufscript
    fonts-roboto-unhinted fonts-sil-andika fonts-sil-charis fonts-sjfonts fonts-texgyre
    fonts-urw-base35

The cells follow from the seed. The weights also depend on how the processor rounds.
"""

import multiprocessing
from pathlib import Path

import cv2
import numpy as np
import torch
from cells import PATCH, UNKNOWN, cell
from glyphs import Glyphs
from numpy.typing import NDArray
from torch import Tensor, nn

SEED = 1
PARTS, CELLS_IN_PART = 30, 10_000
EPOCHS, BATCH = 8, 256
#: The width, the stride and the output channels of each convolution. The last but one covers the
#: whole patch. `src/model.rs` has the same list.
LAYERS = [(5, 2, 24), (3, 2, 48), (3, 1, 48), (3, 2, 64), (4, 1, 128), (1, 1, 18)]
#: The outputs, in the order of `Labels`: kind, digit, quarter turns, and whether there is a shape.
HEADS = [3, 9, 4, 2]
MODEL = Path(__file__).parents[1] / "src" / "model.bin"


def drawn(part: int) -> tuple[NDArray[np.float16], NDArray[np.int64]]:
    cv2.setNumThreads(1)
    glyphs, random = Glyphs(), np.random.default_rng([SEED, part])
    patches, labels = zip(*(cell(glyphs, random) for _ in range(CELLS_IN_PART)), strict=True)
    return np.array(patches, np.float16), np.array(labels, np.int64)


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    channels = 1
    for width, stride, outputs in LAYERS:
        layers.append(nn.Conv2d(channels, outputs, width, stride, width // 2 * (width % 2)))
        layers += [nn.BatchNorm2d(outputs), nn.ReLU()]
        channels = outputs
    return nn.Sequential(*layers[:-2], nn.Flatten())


def losses(outputs: Tensor, labels: Tensor) -> list[Tensor]:
    heads = zip(outputs.float().split(HEADS, dim=1), labels.T, strict=True)
    return [nn.functional.cross_entropy(*head, ignore_index=UNKNOWN) for head in heads]


def train(model: nn.Sequential, patches: Tensor, labels: Tensor) -> None:
    """The first part is kept out, to report on."""
    held = CELLS_IN_PART
    batches = (len(patches) - held) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, EPOCHS * batches, pct_start=0.15
    )
    for epoch in range(EPOCHS):
        model.train()
        for chosen in (held + torch.randperm(batches * BATCH)).split(BATCH):
            with torch.autocast("cpu", torch.bfloat16):
                outputs = model(patches[chosen].float().to(memory_format=torch.channels_last))
            kind, digit, turns, shape = losses(outputs, labels[chosen])
            optimiser.zero_grad()
            (2 * kind + digit + turns / 3 + shape).backward()
            optimiser.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            told = losses(model(patches[:held].float()), labels[:held])
        print(f"epoch {epoch + 1}: losses", *(f"{loss:.4f}" for loss in told), flush=True)


def exported(model: nn.Sequential) -> bytes:
    """For each layer: a scale and a bias for each output as f32, and then the weights as i8, by
    row, column, input and output."""
    parts, layers = [], list(model)
    for layer, following in zip(layers, layers[1:], strict=False):
        if not isinstance(layer, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, following)
        assert layer.bias is not None
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max(axis=(0, 1, 2)) / 127 + 1e-12
        numbers = np.concatenate([scales, layer.bias.detach().numpy()]).astype("<f4")
        parts += [numbers.tobytes(), np.round(weights / scales).astype(np.int8).tobytes()]
    return b"".join(parts)


def main() -> None:
    with multiprocessing.Pool() as pool:
        patches, labels = map(np.concatenate, zip(*pool.map(drawn, range(PARTS)), strict=True))
    torch.manual_seed(SEED)
    model = network().to(memory_format=torch.channels_last)
    train(model, torch.from_numpy(patches).view(-1, 1, PATCH, PATCH), torch.from_numpy(labels))
    MODEL.write_bytes(exported(model))


if __name__ == "__main__":
    main()
