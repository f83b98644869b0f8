"""What every screen is made from: a canvas, tiles, pages and menus."""
