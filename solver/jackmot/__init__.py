"""JackMot: every placement on a table, and a game followed card by card. Tables go in as text."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
