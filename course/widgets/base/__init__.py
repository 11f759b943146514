"""What every widget shares: its screen, controls, colours, and names for positions."""
