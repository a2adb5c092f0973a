// Finds items by any form of their names, which Python has listed, and sentences by their words.

const squeezed = (words) => words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

// The exact name comes first, then names that begin with the words, then the rest.
function matching(candidates, query) {
  const wanted = squeezed(query);
  const rankOf = (item) => {
    const terms = [item.name, ...item.terms].map(squeezed);
    const tests = [(term) => term === wanted, (term) => term.startsWith(wanted), (term) => term.includes(wanted)];
    const rank = tests.findIndex((test) => terms.some(test));
    return rank < 0 && squeezed(item.title).includes(wanted) ? tests.length : rank;
  };
  if (!query) return candidates;
  const ranked = candidates.map((item) => [rankOf(item), PRECEDENCE.indexOf(item.kind), item]).filter(([rank]) => wanted && rank >= 0);
  return ranked.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map(([, , item]) => item);
}

function searchEntries(query) {
  if (!query) return [];
  const named = matching([...items.values()].filter((item) => item.kind !== "end"), query);
  const found = [...groupedBy(named, (item) => [item.kind === "words" ? item.terms[0] : item]).values()].map(([first]) => first).slice(0, MOST_ENTRIES / 2);
  const places = all(text, "[data-s], .unread").filter((place) => place.textContent.toLowerCase().includes(query.toLowerCase()));
  const go = (action) => () => (action(), inspector.focus());
  return [
    ...found.map((item) => ({ label: item.title, hint: item.kind === "words" ? "not in the model" : item.kind, action: go(() => select(item)) })),
    ...places.map((place) => ({ label: place.textContent, hint: "text", action: go(() => (openTab("Text"), selectSentence(place))) })),
  ];
}

function openSearch() {
  const none = (query) => (query ? `Nothing in the model or the text matches “${query}”.` : "Type a name, or any words of the text.");
  openMenu(byId("search"), searchEntries, { prompt: "Search the model and the text", none });
}
