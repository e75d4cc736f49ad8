"""What is typed, the record, and the sentences."""
