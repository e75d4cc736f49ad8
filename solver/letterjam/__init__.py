"""Letter Jam: a whole game followed; or its clues, guesses, final words, score and deal."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
