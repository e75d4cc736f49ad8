"""The two networks: the finder says where tiles are, and the speller reads each."""

from math import log

import torch
from torch import Tensor, nn
from torch.nn import functional

STRIDE = 8
USUAL_HEIGHT = 14
CROP = 32
CROP_SPAN = 2.3  # in heights of a capital: enough to see the tile's edges
NO_TILE = 26 * 4  # the speller's last class. The others are 4 * letter + quarter turns
# The finder's channels.
HEAT, OFFSET, HEIGHT, ANGLE, LETTER = 0, slice(1, 3), 3, slice(4, 6), slice(6, 32)


def _convolutions(*layers: tuple[int, int, int]) -> list[nn.Module]:
    """Each layer is its channels, its kernel and its stride."""
    modules, before = [], 1
    for channels, kernel, stride in layers:
        convolution = nn.Conv2d(before, channels, kernel, stride, kernel // 2, bias=False)
        modules += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return modules


def networks() -> nn.ModuleDict:
    head = nn.Conv2d(64, LETTER.stop, 1)
    nn.init.zeros_(head.bias)
    nn.init.constant_(head.bias[HEAT], log(0.03))
    finder = nn.Sequential(
        *_convolutions((16, 5, 2), (32, 3, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1), (64, 3, 1)), head
    )
    speller = nn.Sequential(
        *_convolutions((32, 5, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1), (96, 3, 2)),
        nn.Flatten(),
        nn.Linear(96 * 4 * 4, 160, bias=False),
        nn.BatchNorm1d(160),
        nn.ReLU(inplace=True),
        nn.Linear(160, NO_TILE + 1),
    )
    both = nn.ModuleDict({"finder": finder, "speller": speller})
    return both.to(memory_format=torch.channels_last)


def _normalised(greys: Tensor, mean: Tensor, deviation: Tensor) -> Tensor:
    # The floor keeps a faint texture faint.
    return (greys - mean) / (deviation + 0.06 * mean + 0.01)


def find(both: nn.ModuleDict, greys: Tensor) -> Tensor:
    """The finder's channels, for pictures whose sides are multiples of the stride."""

    def local(values: Tensor) -> Tensor:
        cells = functional.avg_pool2d(values, STRIDE)
        smooth = functional.avg_pool2d(cells, 5, 1, 2, count_include_pad=False)
        return functional.interpolate(smooth, scale_factor=STRIDE, mode="bilinear")

    mean = local(greys)
    return both["finder"](_normalised(greys, mean, local((greys - mean).abs())))


def places(channels: Tensor, columns: Tensor, rows: Tensor) -> Tensor:
    """The x, y, height and angle that each of some cells gives, from a row of channels for each."""
    x = (columns + 0.5 + channels[:, OFFSET.start]) * STRIDE
    y = (rows + 0.5 + channels[:, OFFSET.start + 1]) * STRIDE
    height = USUAL_HEIGHT * channels[:, HEIGHT].exp()
    cosine, sine = channels[:, ANGLE.start], channels[:, ANGLE.start + 1]
    # The half-angle formula, since ONNX has no atan2.
    length = (cosine * cosine + sine * sine).sqrt()
    angle = torch.atan(sine / (length + cosine + 1e-6)) / 2
    return torch.stack([x, y, height, angle], 1)


def crops(picture: Tensor, where: Tensor, samples: int = CROP) -> Tensor:
    """Upright squares cut from one picture, at each x, y, height and angle."""
    steps = ((torch.arange(samples) + 0.5) / samples - 0.5) * CROP_SPAN
    across, down = steps.reshape(1, 1, -1), steps.reshape(1, -1, 1)
    x, y, height, angle = (where[:, column].reshape(-1, 1, 1) for column in range(4))
    cosine, sine = height * angle.cos(), height * angle.sin()
    xs = (x + cosine * across - sine * down) * 2 / picture.shape[3] - 1
    ys = (y + sine * across + cosine * down) * 2 / picture.shape[2] - 1
    grid = torch.stack([xs, ys], 3).reshape(1, -1, samples, 2)
    cut = functional.grid_sample(picture, grid, padding_mode="border", align_corners=False)
    return cut.reshape(-1, 1, samples, samples)


def spell(both: nn.ModuleDict, squares: Tensor) -> Tensor:
    mean = squares.mean((2, 3), keepdim=True)
    deviation = (squares - mean).abs().mean((2, 3), keepdim=True)
    return both["speller"](_normalised(squares, mean, deviation))
