"""The boards: each draws one kind of state, and turns its moves into clicks."""
