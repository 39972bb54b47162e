"""Keeping a long-running process from holding on to memory that it has freed."""

import ctypes
import platform

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Make all threads allocate from one heap. Call this before any thread starts.

    glibc otherwise gives each thread a heap of its own, and each then keeps room for the largest file that it ever
    rewrote.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
