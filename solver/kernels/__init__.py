"""The hot loops: plain typed Python over flat buffers, run as it is or compiled by numba.

A kernel takes integers, `bytes` and memoryviews, always of the same types. It allocates through
`buffers`, keeps its arithmetic within signed 64 bits, and bounds its own work, as nothing can
interrupt it. The functions that it calls are compiled with it.
"""
