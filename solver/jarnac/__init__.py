"""Jarnac: the plays of a position, the best coup, advice, and whole games."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
