"""Why a word stands or falls, and what it means."""
