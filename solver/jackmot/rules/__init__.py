"""JackMot as values: the box, the grid, the markers, and the table after a card."""
