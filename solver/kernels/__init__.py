"""The hot loops: plain typed Python over flat buffers, run as it is or compiled by numba.

A kernel takes integers, `bytes` and memoryviews, always of the same types. It allocates through
`buffers`, keeps its arithmetic within signed 64 bits, and bounds its own work, as nothing can
interrupt it. The functions that it calls are compiled with it.

Interpreted, a call costs more than a step of most loops, so inner loops spell out what a helper
would hide. A set of letters, tiles or places is an integer with a bit for each, and these idioms
recur:

    bits & -bits                the lowest bit
    (bits & -bits) - 1          all the bits below it: their count is its position
    bits &= bits - 1            clears the lowest bit
    (mask & below).bit_count()  how many members of `mask` come before that position
"""
