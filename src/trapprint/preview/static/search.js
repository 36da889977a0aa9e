// Finds cards by their names and words, the best match first.

const plain = (text) => text.normalize("NFD").replace(/\p{M}|\*/gu, "").replaceAll("−", "-").replaceAll("’", "'")
  .toLowerCase().replace(/(\p{L})([+-]\d)/gu, "$1 $2").replace(/\s+/g, " ").trim();

const known = new WeakMap();

function wordsOf(card) {
  if (!known.has(card)) known.set(card, { name: plain(card.name), all: plain(`${card.name} ${card.group} ${card.text} ${card.keys}`) });
  return known.get(card);
}

export function search(cards, query) {
  const wanted = plain(query);
  if (!wanted) return cards;
  const words = wanted.split(" ");
  const patterns = (after) => words.map((word) => new RegExp(`(?<![\\p{L}\\d])${word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}${after}`, "u"));
  const [whole, starts] = [patterns("(?![\\p{L}\\d])"), patterns("")];
  const tests = [
    ({ name }) => name.replaceAll(" ", "") === words.join(""),
    ({ name }) => whole.every((word) => word.test(name)),
    ({ name }) => starts.every((word) => word.test(name)),
    ({ all }) => whole.every((word) => word.test(all)),
    ({ all }) => starts.every((word) => word.test(all)),
  ];
  const ranked = cards.map((card) => [tests.findIndex((test) => test(wordsOf(card))), card]).filter(([rank]) => rank >= 0);
  // The middle of a word counts only if nothing else does, as in a script that has no spaces.
  if (!ranked.length) return cards.filter((card) => words.every((word) => wordsOf(card).all.includes(word)));
  return ranked.sort(([a], [b]) => a - b).map(([, card]) => card);
}
