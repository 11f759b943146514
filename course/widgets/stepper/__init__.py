"""`step_through`: an algorithm, one step at a time."""
