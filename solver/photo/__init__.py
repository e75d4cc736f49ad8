"""Letter tiles in a photograph, whatever the game.

`picture.py` opens a file and `network.py` runs the reader on it: both need the `photo` extra, and a
browser does their work by itself. The rest is plain Python, which also runs on a phone.
"""

import os

MODEL = os.path.join(os.path.dirname(__file__), "reader.onnx")
LONGEST_SIDE = 1600  # of the grey picture that the reader is given
MOST_PIXELS = 64_000_000
