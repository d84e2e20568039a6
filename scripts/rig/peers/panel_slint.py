"""Shows one screen of panel.slint: `table`, `menu`, `pages` or `gauges`, then a PNG."""

import sys
from pathlib import Path

import slint  # type: ignore[import-not-found]  # It is installed for another Python.

window = slint.load_file(Path(__file__).with_name("panel.slint")).Main()
window.screen, photo = sys.argv[1:3]
window.small = slint.Image.load_from_path(photo + ".small.png")
if window.screen == "menu":
    window.wide = slint.Image.load_from_path(photo + ".wide.png")
if window.screen == "pages":
    window.photo = slint.Image.load_from_path(photo)
window.run()
