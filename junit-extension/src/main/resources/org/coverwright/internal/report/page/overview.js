// Groups and searches the overview's entries, which the HTML holds in any order, and opens the one that the URL names.

const VIEWS = { method: { draw: methodView, texts: methodTexts }, class: { draw: classView, texts: classTexts } };
const GROUPS = { failed: 'With failures', flaky: 'Flaky', notRun: 'With gaps', passed: 'Fully covered' };
const SEARCH_DELAY = 120;

const overview = document.getElementById('overview');
const view = document.getElementById('view');
const search = document.getElementById('search');
const theme = document.getElementById('theme');
const entries = [...document.querySelectorAll('.entry')];
const textsByEntry = new Map();
let opened = null;
let searchTimer;

const dataOf = entry => JSON.parse(entry.querySelector('template').content.textContent);
const nameOf = entry => entry.querySelector('a').textContent;

/** Adds packages and parameter types to entries that share a name, such as overloads. */
function tellApart() {
  for (const alike of Map.groupBy(entries, nameOf).values()) {
    if (alike.length > 1) alike.forEach(entry => entry.querySelector('.line').after(html('p', { class: 'gaps' }, entry.dataset.key)));
  }
}

function totals() {
  const methods = entries.filter(entry => entry.dataset.view === 'method');
  const classes = entries.length - methods.length;
  return [
    methods.length > 0 && `${counted(sum(methods.map(entry => Number(entry.dataset.cases))), 'case')} in ${counted(methods.length, 'method')}`,
    classes > 0 && `the structure of ${number(classes)} ${classes === 1 ? 'class' : 'classes'}`,
  ].filter(Boolean).join(', and ').replace(/^t/, 'T');
}

function arrange() {
  const rank = entry => `${entry.dataset.view === 'method' ? 0 : 1}${entry.dataset.key}`;
  const sorted = entries.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const groups = Object.entries(GROUPS).filter(([status]) => status !== 'flaky' || document.querySelector('.entry.flaky')).map(([status, heading]) => {
    const members = sorted.filter(entry => entry.classList.contains(status));
    const section = members.length > 0 && html('section', { class: 'group' }, html('h2', null, heading), html('ul', { class: 'entries' }, members));
    const count = html('button', { type: 'button', class: `tile ${section ? status : 'idle'}`, disabled: !section && '', click: () => goTo(section) },
      html('b', null, number(members.length)), html('span', { class: 'mark' }, heading));
    return { section, count };
  });
  document.getElementById('found').before(quiet(totals()), html('div', { class: 'tiles' }, groups.map(({ count }) => count)));
  document.getElementById('entries').replaceWith(...groups.map(({ section }) => section).filter(Boolean));
}

function hitsIn(entry, words) {
  if (!textsByEntry.has(entry)) textsByEntry.set(entry, VIEWS[entry.dataset.view].texts(dataOf(entry)));
  return Object.entries(textsByEntry.get(entry))
    .map(([noun, texts]) => [texts.filter(text => hasAll(text, words)).length, noun])
    .filter(([count]) => count > 0)
    .map(([count, noun]) => counted(count, noun));
}

function applySearch() {
  const words = wordsOf(search.value);
  for (const entry of entries) {
    entry.querySelector('.hits')?.remove();
    const named = hasAll(`${entry.dataset.key} ${entry.textContent}`.toLowerCase(), words);
    const hits = words.length > 0 ? hitsIn(entry, words) : [];
    entry.hidden = !named && hits.length === 0;
    if (hits.length > 0) entry.append(html('p', { class: 'hits' }, `Found in ${hits.join(' and ')}`));
  }
  for (const group of overview.querySelectorAll('.group')) group.hidden = !group.querySelector('.entry:not([hidden])');
  document.getElementById('found').textContent =
    words.length > 0 ? `${number(entries.filter(entry => !entry.hidden).length)} of ${number(entries.length)} match.` : '';
}

function showAddressed() {
  const previous = opened;
  closeInspector();
  opened = entries.find(entry => entry.querySelector('a').hash === location.hash);
  overview.hidden = Boolean(opened);
  view.hidden = !opened;
  view.replaceChildren();
  document.title = opened ? `${nameOf(opened)} - Coverwright report` : 'Coverwright report';
  if (opened) {
    const title = html('h1', { tabindex: -1 }, nameOf(opened));
    filled(view, null, [
      html('p', null, html('a', { href: '#' }, '← Overview')),
      title,
      quiet(`${opened.querySelector('.quiet').textContent} · ${opened.dataset.key.replace(/\.[^.(]*\(.*/, '')}`),
      VIEWS[opened.dataset.view].draw(dataOf(opened), search.value),
    ]);
    scrollTo(0, 0);
    title.focus({ preventScroll: true });
  } else if (document.activeElement !== search) {
    previous?.querySelector('a').focus();
  }
}

search.addEventListener('input', () => {
  if (opened) location.hash = '';
  clearTimeout(searchTimer);
  searchTimer = setTimeout(applySearch, SEARCH_DELAY);
});
theme.addEventListener('click', () => {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.theme = dark ? 'light' : 'dark';
});
addEventListener('keydown', event => {
  if (event.key === 'Escape') closeInspector();
  if (event.key === '/' && !event.target.matches('input, select')) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener('hashchange', showAddressed);
search.hidden = theme.hidden = false;
arrange();
tellApart();
showAddressed();
