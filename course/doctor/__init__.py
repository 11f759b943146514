"""`course doctor`: try each part of the install for real, and say how to mend what fails.

It must work when numpy or numba is broken, so `gamelib` is imported only inside probes, and
messages are marked with the standard library's `gettext`.
"""
