"""Love Letter: exact odds for the other hands, from a few cards or a whole log, and the score."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
