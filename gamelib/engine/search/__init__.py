"""The general search: number the states that can be reached, then solve them with kernels."""
