"""Trains the tile reader on drawn scenes alone. It needs PyTorch, and the fonts of `fonts.py`.

    python -m dictionaries.tiles.train CHECKPOINT

Run again, it goes on from the checkpoint. `export.py` then writes the file that we ship.
"""

import argparse
import time
from collections import deque
from functools import lru_cache
from math import cos, log, pi, sin
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dictionaries.tiles import fonts
from dictionaries.tiles import networks as net
from dictionaries.tiles.lessons import FINER, FOUND, SIDE, TOLERATED, Scene, lesson, scene
from dictionaries.tiles.table import Mark
from solver.letters import ALPHABET

STEPS = 4300
_BATCH = 16
_TILES_A_PICTURE = 10
_FALSE_ALARMS = 44
# Drawing costs more than learning. So a scene is photographed several times, and a photograph is
# in several batches, each drawn from a window that moves on at every step.
_NEW_LESSONS_A_STEP = 4
_LESSONS_A_SCENE = 10
_LESSON_WINDOW = 200
_SCENE_WINDOW = 40
_CELLS = round(SIDE / FINER) // net.STRIDE


def _targets(marks: list[Mark]) -> np.ndarray:
    """For each cell: its heat, offset, height, angle and letter, then whether its heat counts."""
    cells = np.zeros((8, _CELLS, _CELLS), np.float32)
    cells[7] = 1
    rows, columns = np.indices((_CELLS, _CELLS)) + 0.5
    for mark in marks:
        at, height = mark.at / FINER / net.STRIDE, mark.height / FINER
        margin = min(at.real, at.imag, _CELLS - at.real, _CELLS - at.imag)
        if margin < -1 or not TOLERATED[0] < height < TOLERATED[1]:
            continue
        across, down = at.real - columns, at.imag - rows
        squared = across**2 + down**2
        near = squared < 1.1
        if margin < 0.6 or not 0.9 * FOUND[0] < height < 1.1 * FOUND[1]:
            cells[7, squared < 2] = 0
            continue
        cells[0, near] = np.exp(-(squared[near] - squared.min()) / 0.45)
        cells[1, near], cells[2, near] = across[near], down[near]
        shape = (log(height / net.USUAL_HEIGHT), cos(4 * mark.angle), sin(4 * mark.angle))
        cells[3:7, near] = np.array([*shape, ALPHABET.index(mark.letter)])[:, None]
    return cells


def _finder_loss(found: Tensor, wanted: Tensor) -> Tensor:
    heat = wanted[:, 0]
    missed = functional.binary_cross_entropy_with_logits(found[:, net.HEAT], heat, reduction="none")
    focus = (found[:, net.HEAT].sigmoid() - heat).abs()
    near = heat > 0
    got, due = found.permute(0, 2, 3, 1)[near], wanted.permute(0, 2, 3, 1)[near]
    errors = functional.smooth_l1_loss(got[:, 1:6], due[:, 1:6], reduction="none", beta=0.1)
    shape = errors @ torch.tensor([1, 1, 2.5, 0.8, 0.8])
    letter = functional.cross_entropy(got[:, net.LETTER], due[:, 6].long(), reduction="none")
    total = 2 * (missed * focus * wanted[:, 7]).sum() + ((shape + 0.2 * letter) * due[:, 0]).sum()
    return total / (heat.sum() + 1)


def _true_crops(random: Random, marks: list[Mark]) -> list[tuple[list[float], int]]:
    """Some tiles and their classes, each placed about as badly as the finder places it."""
    whole = [
        mark
        for mark in marks
        if TOLERATED[0] < mark.height / FINER < TOLERATED[1]
        and all(length / mark.height > 0.7 for length in (mark.at.real, mark.at.imag))
        and all((SIDE - length) / mark.height > 0.7 for length in (mark.at.real, mark.at.imag))
    ]
    chosen = []
    for mark in random.sample(whole, min(len(whole), _TILES_A_PICTURE)):
        at = mark.at + mark.height * complex(random.gauss(0, 0.06), random.gauss(0, 0.06))
        turns = random.randrange(4)
        angle = mark.angle - turns * pi / 2 + random.gauss(0, random.choice((0.06, 0.06, 0.2)))
        place = [at.real, at.imag, mark.height * random.lognormvariate(0.02, 0.1), angle]
        chosen.append((place, 4 * ALPHABET.index(mark.letter) + turns))
    return chosen


def _false_alarms(found: Tensor, batch: list[Scene]) -> list[list[list[float]]]:
    """For each picture, the places of the finder's hottest cells where there is no tile."""
    heat = found[:, net.HEAT]
    peaks = torch.where(heat == functional.max_pool2d(heat, 3, 1, 1), heat, -99)
    hottest = peaks.flatten().topk(400).indices
    pictures, rows, columns = torch.unravel_index(hottest, heat.shape)
    where = net.places(found[pictures, :, rows, columns], columns, rows)
    where[:, :3] *= FINER
    alarms: list[list[list[float]]] = [[] for _ in batch]
    for picture, place in zip(pictures.tolist(), where.tolist(), strict=True):
        if sum(map(len, alarms)) == _FALSE_ALARMS:
            break
        at, height = complex(*place[:2]), place[2]
        on_a_tile = any(
            abs(mark.at - at) < 0.5 * mark.height and 0.6 < height / mark.height < 1.7
            for mark in batch[picture][1]
        )
        if not on_a_tile:
            alarms[picture].append(place)
    return alarms


def _losses(
    random: Random, both: nn.ModuleDict, lessons: list[tuple[Scene, np.ndarray]]
) -> tuple[Tensor, Tensor]:
    batch = [photo for photo, _ in lessons]
    greys = torch.from_numpy(np.stack([np.asarray(image) for image, _ in batch]))[:, None] / 255
    found = net.find(both, functional.interpolate(greys, _CELLS * net.STRIDE, mode="bilinear"))
    wanted = torch.from_numpy(np.stack([targets for _, targets in lessons]))

    squares, classes = [], []
    alarms = _false_alarms(found.detach(), batch)
    for picture, (_, marks), false in zip(greys, batch, alarms, strict=True):
        examples = _true_crops(random, marks) + [(place, net.NO_TILE) for place in false]
        if examples:
            squares.append(net.crops(picture[None], torch.tensor([place for place, _ in examples])))
            classes += [label for _, label in examples]
    # Batches of a few sizes only: PyTorch prepares its convolutions anew for each size.
    kept = torch.randperm(len(classes))[: len(classes) // 8 * 8]
    spelled = net.spell(both, torch.cat(squares)[kept])
    misread = functional.cross_entropy(spelled, torch.tensor(classes)[kept], label_smoothing=0.005)
    return _finder_loss(found, wanted), misread


@torch.no_grad()
def _step_orthogonally(weights: list[Tensor], momenta: list[Tensor], rate: float) -> None:
    """A step of the Muon method, which needs fewer examples than Adam does.

    A few Newton-Schulz iterations bring the singular values of each layer's update near 1.
    """
    for weight, momentum in zip(weights, momenta, strict=True):
        momentum.lerp_(weight.grad, 0.1)
        update = weight.grad.lerp(momentum, 0.9).flatten(1)
        update = update / (update.norm() + 1e-7)
        for _ in range(4):
            gram = update @ update.T
            update = 3.4445 * update + (2.0315 * gram @ gram - 4.775 * gram) @ update
        weight.mul_(1 - 0.03 * rate).sub_(update.reshape(weight.shape), alpha=rate)


def train(checkpoint: Path, typefaces: list[fonts.Font], steps: int, seed: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    both = net.networks()
    inner = [layer for network in both.values() for layer in list(network)[1:-1]]
    matrices = [layer.weight for layer in inner if isinstance(layer, nn.Conv2d | nn.Linear)]
    others = [each for each in both.parameters() if all(each is not other for other in matrices)]
    momenta = [torch.zeros_like(matrix) for matrix in matrices]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0)
    done = 0
    if checkpoint.exists():
        weights, adam_state, momenta, done = torch.load(checkpoint)
        both.load_state_dict(weights)
        adam.load_state_dict(adam_state)

    @lru_cache(2 * _SCENE_WINDOW)
    def drawn(number: int) -> Scene:
        return scene(Random(f"scene {seed} {number}"), typefaces)

    @lru_cache(2 * _LESSON_WINDOW)
    def taught(number: int) -> tuple[Scene, np.ndarray]:
        random = Random(f"lesson {seed} {number}")
        photo = lesson(random, drawn(number // _LESSONS_A_SCENE + random.randrange(_SCENE_WINDOW)))
        return photo, _targets(photo[1])

    recent: deque[list[float]] = deque(maxlen=100)
    for step in range(done + 1, steps + 1):
        random = Random(f"step {seed} {step}")
        torch.manual_seed(random.getrandbits(32))
        chosen = random.sample(range(_LESSON_WINDOW), _BATCH)
        losses = _losses(random, both, [taught(step * _NEW_LESSONS_A_STEP + n) for n in chosen])
        both.zero_grad()
        (losses[0] + losses[1]).backward()
        pace = min(step / 30, 1, 0.01 + (steps - step) / (0.6 * steps))
        adam.param_groups[0]["lr"] = 0.004 * pace
        adam.step()
        _step_orthogonally(matrices, momenta, 0.02 * pace)
        recent.append([loss.item() for loss in losses])
        if step % 100 == 0 or step == steps:
            aside = checkpoint.with_suffix(".new")
            torch.save((both.state_dict(), adam.state_dict(), momenta, step), aside)
            aside.replace(checkpoint)
            finder, speller = np.mean(recent, 0)
            spent = time.process_time()
            print(f"{step}: finder {finder:.3f}, speller {speller:.3f}, {spent:.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--fonts", type=Path, default=fonts.DEBIAN_FOLDER)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    train(given.checkpoint, fonts.find(fonts.TRAINING, given.fonts), given.steps, given.seed)
