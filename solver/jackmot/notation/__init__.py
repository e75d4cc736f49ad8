"""Typed lines, options, the table file and the record: to values, and back."""
