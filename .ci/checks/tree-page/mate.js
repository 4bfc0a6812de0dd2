// Steps through a search that finds a mate in two.
reader.use(async () => {
  const { one, many, press, same } = reader;
  one("#as-list").click();
  one("#best-line").click();
  same("a mate keeps its number", many("#rows .principal .score").map((score) => score.textContent), ["#2", "#2", "#−2", "#2"]);
  press("Home");
  for (let left = Number(one("#slider").max); left > 0; left--, press("n")) {
    same("no mate in no moves", (one("#story").textContent + one("#facts").textContent + one("#rows").textContent).match(/.{0,30}#−?0/), null);
  }
  return "a mate";
});
