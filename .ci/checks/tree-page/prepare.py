"""prepare.py PAGE NODES: writes PAGE.js, the facts that the page must show, followed by use.js."""

import json
import subprocess
import sys
from pathlib import Path

page, nodes = sys.argv[1], int(sys.argv[2])
said = {line["command"]: line for line in map(json.loads, Path(page + ".shell").read_text().splitlines())}
tree = json.loads(Path(page + ".json").read_text())


def walk(node, numbers, moves):
    """Yields the child numbers and the moves that lead to each visit."""
    yield numbers, moves
    for number, child in enumerate(node.get("children", [])):
        if child["kind"] == "move" and child["move"] != "0000":
            yield from walk(child, numbers + [number], moves + [child["move"]])


assert sum(iteration["nodes"] for iteration in tree["iterations"]) == nodes and not tree["omissions"]
finished = [iteration for iteration in tree["iterations"] if iteration["finished"]][-1]
# Every root move, since the positions are chosen for their castling, promotions and en passant; and one line of each length.
samples = {}
for numbers, moves in walk(finished["visits"][-1], [], []):
    samples[moves[0] if len(moves) == 1 else len(moves)] = (numbers, moves)
script = "; ".join(f"position fen {tree['fen']} moves {' '.join(moves)}" for _, moves in samples.values() if moves)
positions = subprocess.run(["shell/plyglass", "--json", "-c", script], check=True, capture_output=True, text=True)
fens = [json.loads(line)["fen"] for line in positions.stdout.splitlines()]

expected = {
    "nodes": nodes,
    "children": said["tree"]["children"],
    "why": said["why"]["text"],
    "pv": finished["pv"],
    "boards": [list(pair) for pair in zip([numbers for numbers, moves in samples.values() if moves], fens, strict=True)],
}
use = Path(__file__).with_name("use.js").read_text()
Path(page + ".js").write_text(f"const expected = {json.dumps(expected)};\n{use}")
