"""Runs the reader on a computer. A browser runs the same file with onnxruntime-web."""

from functools import cache
from typing import Any

from solver.photo import MODEL
from solver.photo.extra import needing_the_extra
from solver.photo.picture import Picture


@cache
def _session() -> Any:
    with needing_the_extra():
        import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # or a server would keep the memory of its largest picture
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(MODEL, options, providers=["CPUExecutionProvider"])


def sightings_in(picture: Picture) -> list[float]:
    """The reader's sightings, laid end to end as `tiles.tiles_of` takes them."""
    import numpy

    greys = numpy.frombuffer(picture.greys, numpy.uint8).reshape(picture.height, picture.width)
    (sightings,) = _session().run(None, {"picture": greys})
    return list(sightings.ravel().tolist())
