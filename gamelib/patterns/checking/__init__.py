"""Private: testing a guess on larger tables and at far indexes, and giving the verdict."""
