"""The entry point in a checkout: python cli.py jarnac steal --reserve SN CARIES SORBETS"""

from solver.__main__ import main
from solver.locales.catalogue import refresh_catalogue

if __name__ == "__main__":
    refresh_catalogue()
    main()
