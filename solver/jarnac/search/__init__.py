"""What is possible, and what is best."""
