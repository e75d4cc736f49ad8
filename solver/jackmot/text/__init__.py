"""What is typed, the table file, and the results with their sentences."""
