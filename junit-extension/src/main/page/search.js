// Finds the entries that have all the words of a search, in their names or in what their views hold.

const textsByEntry = new Map();

const isNamedBy = (entry, words) => hasAll(`${entry.key} ${entry.name}`.toLowerCase(), words);

function hitsIn(entry, words) {
  if (!textsByEntry.has(entry)) textsByEntry.set(entry, VIEWS[entry.type].texts(dataOf(entry)));
  return Object.entries(textsByEntry.get(entry))
    .map(([noun, texts]) => [texts.filter(text => hasAll(text, words)).length, noun])
    .filter(([count]) => count > 0)
    .map(([count, noun]) => counted(count, noun));
}

/** Says on the entry where the words were found, and returns whether they were. */
function markHits(entry, words) {
  entry.element.querySelector('.hits')?.remove();
  if (words.length === 0) return true;
  const hits = hitsIn(entry, words);
  const named = hasAll(`${entry.key} ${entry.element.textContent}`.toLowerCase(), words);
  if (hits.length > 0) entry.element.append(html('p', { class: 'hits' }, `Found in ${new Intl.ListFormat('en').format(hits)}`));
  return named || hits.length > 0;
}

const isFound = (text, words) => words.length > 0 && hasAll(text.toLowerCase(), words);

/** Marks the element as a match of the search, if its text is one. */
function markedIfFound(element, words, text = element.textContent) {
  element.classList.toggle('found', isFound(text, words));
  return element;
}
