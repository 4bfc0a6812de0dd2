"""Puts the review, with use.js and the shell's own account of the game, into a frame of each width.

Headless Chromium makes no window as narrow as a phone, but a frame can be.
"""
import html
import json
import sys
from pathlib import Path

out = Path(sys.argv[1])
said = json.loads((out / "shell.jsonl").read_text(encoding="utf-8").splitlines()[-1])
use = Path(__file__).with_name("use.js").read_text(encoding="utf-8")
page = (out / "review.html").read_text(encoding="utf-8")
page = page.replace("<body>", '<body><script>const faults = []; onerror = (fault) => faults.push(fault);</script>')
page = page.replace("</body>", f"<script>const expected = {json.dumps(said)};\n{use}</script></body>")
for width in (1280, 360):
    frame = f'<iframe width="{width}" height="780" style="border: 0; margin: -8px" srcdoc="{html.escape(page)}"></iframe>'
    (out / f"{width}.html").write_text(f'<!DOCTYPE html><meta charset="utf-8"><body>{frame}', encoding="utf-8")
