"""SVG pictures of cells and game graphs."""
