"""`explore`: a table under sliders."""
