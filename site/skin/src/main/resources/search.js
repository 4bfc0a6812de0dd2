// The search box. Lunr ranks the entries of search-index.js, which the build writes.
{
  const MOST_RESULTS = 12;
  const EXCERPT_LENGTH = 150;
  const EXCERPT_LEAD = 40;

  const form = document.querySelector("#search");
  const input = form.querySelector("input");
  const panel = form.querySelector(".results");
  const status = panel.querySelector("[role=status]");
  const list = panel.querySelector("ol");
  const links = () => [...list.querySelectorAll("a")];
  let index;

  // Punctuation separates words, so that "builder" is found in "Searcher.builder()".
  lunr.tokenizer.separator = /[^\p{L}\p{N}]/u;

  function buildIndex() {
    return lunr(function () {
      // Words such as "why" and "if" are commands here.
      this.pipeline.remove(lunr.stopWordFilter);
      this.metadataWhitelist = ["position"];
      this.field("title", { boost: 6 });
      this.field("page", { boost: 2 });
      this.field("text");
      searchEntries.forEach((entry, id) => this.add({ ...entry, id }, { boost: entry.page === "Javadoc" ? 0.5 : 1 }));
    });
  }

  // Entries with all the words come first. The last word may be unfinished.
  function find(words) {
    index ??= buildIndex();
    const hits = new Map();
    words.forEach((word, number) => {
      const found = index.query((query) => {
        query.term(word, { boost: 10 });
        if (number === words.length - 1) {
          query.term(word, { usePipeline: false, wildcard: lunr.Query.wildcard.TRAILING });
        }
      });
      for (const { ref, score, matchData } of found) {
        const hit = hits.get(ref) ?? { entry: searchEntries[ref], words: 0, score: 0, places: [] };
        hit.words++;
        hit.score += score;
        hit.places.push(...Object.values(matchData.metadata).flatMap((fields) => fields.text?.position ?? []));
        hits.set(ref, hit);
      }
    });
    return [...hits.values()].sort((a, b) => b.words - a.words || b.score - a.score).slice(0, MOST_RESULTS);
  }

  // Strings are appended as text, and never parsed as HTML.
  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function excerpt(text, places) {
    const first = places[0]?.[0] ?? 0;
    let done = first > EXCERPT_LEAD ? text.lastIndexOf(" ", first - EXCERPT_LEAD) + 1 : 0;
    const end = done + EXCERPT_LENGTH;
    const parts = done > 0 ? ["… "] : [];
    for (const [start, length] of places.toSorted((a, b) => a[0] - b[0])) {
      if (start >= done && start + length <= end) {
        parts.push(text.slice(done, start), element("mark", text.slice(start, start + length)));
        done = start + length;
      }
    }
    return element("span", ...parts, text.slice(done, end), end < text.length ? "…" : "");
  }

  function result({ entry, places }) {
    const title = entry.title === entry.page ? entry.page : `${entry.page} › ${entry.title}`;
    const link = element("a", element("strong", title), excerpt(entry.text, places));
    link.href = `${form.dataset.root}/${entry.url}`;
    return element("li", link);
  }

  function show() {
    const words = lunr.tokenizer(input.value).map(String);
    const hits = words.length > 0 ? find(words) : [];
    panel.hidden = input.value.trim() === "";
    status.textContent = `${hits.length > 0 ? "Best matches" : "Nothing found"} for “${input.value.trim()}”`;
    list.replaceChildren(...hits.map(result));
    panel.scrollTop = 0;
  }

  input.addEventListener("input", show);
  input.addEventListener("focus", show);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    links()[0]?.click();
  });
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const stops = [input, ...links()];
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      show();
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== input && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });
  document.addEventListener("click", (event) => {
    if (event.target !== input) panel.hidden = true;
  });
  form.hidden = false;
}
