"""The command line: thin click commands over the library, and how results are shown."""
