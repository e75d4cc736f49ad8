"""Writes a checkpoint as the one ONNX graph that goes from a grey picture to sightings of tiles.

    python -m dictionaries.tiles.export CHECKPOINT

All the work on pixels is in the graph, so that a computer and a browser do the very same.
`solver/photo/tiles.py` says what comes out of it.
"""

import argparse
from io import BytesIO
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from dictionaries.tiles import networks as net
from solver.photo import LONGEST_SIDE, MODEL

# The longest side of each copy of the picture that the finder sees. It finds capitals of 9 to 20
# pixels, so each size of tile suits one copy or two.
_SIDES = (1152, 680, 400, 232, 136)
_LEAST_HEAT = 0.15
_MOST_PEAKS = 160  # in each copy
_MOST_NO_TILE = 0.95


def _resized(greys: Tensor, longest: int, shape: Tensor) -> Tensor:
    cells = (shape * (longest / net.STRIDE) / shape.max()).round().clamp(min=5).long()
    size = cells * net.STRIDE
    return functional.interpolate(greys, (size[0], size[1]), mode="bilinear")


def _peaks(found: Tensor) -> tuple[Tensor, Tensor]:
    """The places and heats of the hottest cells. There is always one, so no tensor is empty."""
    heat = found[:, :1].sigmoid()
    peaks = (heat * (heat >= functional.max_pool2d(heat, 3, 1, 1))).flatten()
    heats, cells = peaks.topk((peaks > _LEAST_HEAT).sum().clamp(1, _MOST_PEAKS))
    rows = cells // found.shape[3]
    columns = cells - rows * found.shape[3]
    channels = found[0, : net.LETTER.start].flatten(1).index_select(1, cells).t()
    return net.places(channels, columns.float(), rows.float()), heats


def _rescaled(where: Tensor, source: Tensor, target: Tensor) -> Tensor:
    """Places in one copy of the picture, as they are in another."""
    down, across = target.shape[-2] / source.shape[-2], target.shape[-1] / source.shape[-1]
    x, y, height, angle = where.unbind(1)
    return torch.stack([x * across, y * down, height * (across + down) / 2, angle], 1)


def _spelled_twice(both: nn.ModuleDict, squares: Tensor) -> Tensor:
    """The chances of each class, from each square as it is and upside down, for fewer slips."""
    half_turned = torch.tensor([*(label ^ 2 for label in range(net.NO_TILE)), net.NO_TILE])
    upside_down = net.spell(both, squares.flip(2, 3)).index_select(1, half_turned)
    return ((net.spell(both, squares) + upside_down) / 2).softmax(1)


class Reader(nn.Module):
    def __init__(self, both: nn.ModuleDict) -> None:
        super().__init__()
        self.both = both

    def forward(self, picture: Tensor) -> Tensor:
        shape = torch.stack(list(picture.shape)).float()  # when traced, a shape holds tensors
        finer = _resized(picture.float()[None, None] / 255, LONGEST_SIDE, shape)
        places, squares = [], []
        for side in _SIDES:
            greys = _resized(finer, side, shape)
            where, heats = _peaks(net.find(self.both, greys))
            squares.append(net.crops(finer, _rescaled(where, greys, finer)))
            places.append(torch.cat([_rescaled(where, greys, picture), heats[:, None]], 1))
            finer = greys
        chances = _spelled_twice(self.both, torch.cat(squares))
        kept = (chances[:, net.NO_TILE] < _MOST_NO_TILE).nonzero()[:, 0]
        return torch.cat([torch.cat(places), chances], 1).index_select(0, kept)


def _halve(graph: onnx.GraphProto) -> None:
    """Stores the weights in 16 bits. The runtime widens them once, when it loads the graph."""
    for weights in graph.initializer:
        values, name = onnx.numpy_helper.to_array(weights), weights.name
        if values.dtype == np.float32 and values.ndim > 1:
            weights.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.16"))
            widen = onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)


def export(checkpoint: Path, target: Path) -> None:
    both = net.networks()
    both.load_state_dict(torch.load(checkpoint)[0])
    torch.onnx.export(
        Reader(both.to(memory_format=torch.contiguous_format)).eval(),
        (torch.zeros((480, 640), dtype=torch.uint8),),
        traced := BytesIO(),
        input_names=["picture"],
        output_names=["sightings"],
        dynamic_axes={"picture": {0: "height", 1: "width"}, "sightings": {0: "count"}},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(traced.getvalue())
    _halve(model.graph)
    onnx.checker.check_model(model)
    target.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--to", type=Path, default=MODEL)
    given = parser.parse_args()
    export(given.checkpoint, given.to)
