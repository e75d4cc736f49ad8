"""What users keep: imported lists and house words."""
