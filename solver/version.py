"""Apart from the package, so that reading it depends on no game."""

__version__ = "1.1.0"
