"""What is typed, and the results that have sentences."""
