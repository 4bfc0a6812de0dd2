// Plays lesson 4's search of 17 nodes back on its picture.
reader.use(async () => {
  const { one, many, rows, press, same, placement, frame, isInside } = reader;
  const isSeen = (part) => getComputedStyle(part).visibility === "visible";
  const boxes = () => many("#picture g").filter(isSeen);
  const words = (box) => [...box.querySelectorAll("text")].filter(isSeen).map((text) => text.textContent).join(" | ");
  const chosen = () => one("#picture g.chosen");
  const step = () => Number(one("#slider").value);

  same("it opens as the picture", [one("#picture").clientHeight > 150, one("#rows").clientHeight], [true, 0]);
  const whole = boxes().map(words);
  same("boxes", many("#picture g[data-node]").length, 18);
  same("legible", one("#picture svg").getScreenCTM().a * 12 >= 10, true);

  press("Home");
  same("the start", boxes().map(words), ["depth 3 | α −∞, β +∞ | ?"]);
  for (let left = 10; left > 0; left--) press("n");
  same("before the first cutoff", [words(chosen()), boxes().some((box) => words(box).startsWith("cut off"))], ["dxe5 | +2.50", false]);
  same("words and picture agree", one("#story").textContent.includes("This reaches beta, +0.12"), true);
  press("n");
  same("the first cutoff", [words(chosen()), words(boxes().at(-1))], ["b4 | α −∞, β +0.12 | ≥ +2.50 | cutoff, ≥ β", "cut off | g5 | d6"]);
  same("Black's best so far", words(boxes()[1]), "exd5 | α −∞, β +∞ | ≤ +0.12");
  while (step() < Number(one("#slider").max)) {
    press("n");
    await frame();
    same("the box and the board in view", [isInside(chosen(), one("#picture")), isInside(one("#board"))], [true, true]);
  }
  same("the end", boxes().map(words), whole);

  many("#picture g[data-node]").at(-1).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  press("ArrowUp");
  press("ArrowUp");
  same("clicks and arrows", [words(chosen()).split(" ")[0], placement(false)], ["g5", "kb6/p1p5/P1P5/1p1pp1P1/3PP3/5p1p/5P1P/6BK"]);

  const stepsInASecond = async () => {
    press("Home");
    press("p");
    await new Promise((resolve) => setTimeout(resolve, 1100));
    press("p");
    return step();
  };
  const normal = await stepsInASecond();
  press("+");
  same("speeds", [normal, await stepsInASecond()], [2, 5]);

  one("#as-list").click();
  same("the list keeps the place", [one("#picture").clientHeight, rows().length > 1, step()], [0, true, 5]);
  one("#as-picture").click();
  return "the picture";
});
