"""What keeps work finite and visible: budgets, memory, runaway rules and progress bars."""
