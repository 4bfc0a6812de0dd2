
/** The graph of White's winning chances, with a dot for each error. */
class Graph {
  #dots = new Map();

  /** Errors are [ply, judgement]. A click passes its ply to onPick. */
  constructor(element, errors, onPick) {
    this.element = element;
    this.chances = element.dataset.chances.split(" ").map(Number);
    this.width = Math.max(1, this.chances.length - 1);
    const svg = element.querySelector("svg");
    svg.setAttribute("viewBox", `0 0 ${this.width} 100`);
    svg.innerHTML = `<path class="area" d="M0 100${this.chances.map((chance, x) => `L${x} ${100 - chance}`).join("")}V100z"/>
      <path class="middle" d="M0 50H${this.width}"/><path class="now"/><path class="branch"/>`;
    for (const [ply, judgement] of errors) {
      const dot = element.appendChild(document.createElement("i"));
      dot.className = judgement;
      dot.style.left = `${(100 * ply) / this.width}%`;
      dot.style.top = `${100 - this.chances[ply]}%`;
      this.#dots.set(ply, dot);
    }
    // The card's margin counts too, since a dot may lie on the edge.
    element.parentElement.addEventListener("click", (event) => onPick(this.#plyAt(event)));
  }

  /** Returns the ply of the nearest dot that is within a finger's or a mouse's reach, and else the ply under the pointer. */
  #plyAt({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    let nearest = Math.round(((clientX - box.left) / box.width) * this.width);
    let reach = matchMedia("(pointer: coarse)").matches ? 24 : 10;
    for (const [ply, dot] of this.#dots) {
      const { x, y, width, height } = dot.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      if (distance < reach) [nearest, reach] = [ply, distance];
    }
    return nearest;
  }

  /** Marks a ply. A side line that takes the place of that ply's move branches off before it, and has its own chance. */
  mark(ply, branch) {
    const chance = branch ? branch.chance : this.chances[ply];
    this.element.classList.toggle("branched", Boolean(branch));
    this.element.querySelector(".now").setAttribute("d", `M${ply} 0V100`);
    this.element.querySelector(".branch").setAttribute("d",
      branch?.chance ? `M${ply - 1} ${100 - this.chances[ply - 1]}L${ply} ${100 - chance}h${Math.max(branch.plies, this.width / 12)}` : "");
    document.getElementById("chance").textContent = chance === undefined ? "" : (branch ? "side line: " : "") + Math.round(chance) + "%";
  }
}
