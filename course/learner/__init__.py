"""The learner's folder: its lessons, their upgrades, its record of passes, and class reports."""
