// Shows the view that the address names, and starts the page.

const VIEWS = { method: { draw: methodView, texts: methodTexts }, class: { draw: classView, texts: classTexts } };

const view = document.getElementById('view');
const search = document.getElementById('search');
const theme = document.getElementById('theme');
const missingNotice = html('p', { class: 'notice gap mark', id: 'missing', role: 'alert' });
let opened = null;

function openEntry(entry, query) {
  // A search that found the entry by its name says nothing of what is inside it.
  const words = isNamedBy(entry, wordsOf(query)) ? [] : wordsOf(query);
  const title = html('h1', { tabindex: -1 }, entry.name);
  const { content, panels } = VIEWS[entry.type].draw(dataOf(entry), words);
  filled(view, null, [
    html('p', null, html('a', { class: 'home' }, '← Overview')),
    title,
    quiet(`${entry.element.querySelector('.quiet').textContent} · ${entry.key.replace(/\.[^.(]*\(.*/, '')}`),
    content,
  ]);
  scrollTo(0, 0);
  title.focus({ preventScroll: true });
  view.querySelector('.found')?.scrollIntoView({ block: 'center' });
  follow(['open'], open => showPanel(panels, open));
}

/** Says that a link leads nowhere, and offers the entries that it may have meant, as after a parameter was added. */
function sayMissing(key) {
  const lastName = text => text.replace(/\(.*/, '').split('.').at(-1);
  const alike = entries.filter(entry => lastName(entry.key) === lastName(key)).slice(0, 3);
  missingNotice.replaceChildren(`This report has no method or class ${key}. It may have been renamed, or left out of this run.`,
    ...alike.flatMap((entry, index) => [index === 0 ? ' It has ' : ', ', html('a', { href: hashOf(addressOfView(entry.key)), title: entry.key }, entry.name)]));
}

function showView(key, query) {
  const previous = opened;
  opened = entries.find(entry => entry.key === key);
  followers = [];
  showPanel({}, '');
  overview.hidden = Boolean(opened);
  view.hidden = !opened;
  view.replaceChildren();
  missingNotice.hidden = Boolean(opened) || key === '';
  document.title = opened ? `${opened.name} - Coverwright report` : 'Coverwright report';
  if (search.value !== query) search.value = query;
  if (opened) openEntry(opened, query);
  else if (key !== '') sayMissing(key);
  if (!opened && (key !== '' || document.activeElement === search)) scrollTo(0, 0);
  else if (!opened) previous?.link.focus();
}

function showLinks() {
  entries.forEach(entry => entry.link.href = hashOf(addressOfView(entry.key)));
}

const updates = [
  onChangeOf(['theme'], name => document.documentElement.dataset.theme = name),
  onChangeOf(['q', 'group', 'package', 'below', 'sort'], listEntries),
  onChangeOf(LASTING, showLinks),
  onChangeOf(['view', 'q'], showView),
];

function showAddressed() {
  updates.forEach(update => update());
  followers.forEach(update => update());
  document.querySelectorAll('.brand, .home').forEach(link => link.href = hashOf(addressOfView('')));
}

onTyping(search, q => goToAddress({ ...addressOfView(''), q }, 'search'), () => address.q && overview.querySelector('.entry a')?.click());
theme.addEventListener('click', () => {
  const dark = address.theme ? address.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  navigate({ theme: dark ? 'light' : 'dark' });
});
addEventListener('keydown', event => {
  if (event.key === 'Escape') closeInspector();
  if (event.key === '/' && !event.target.matches('input, select')) {
    event.preventDefault();
    search.focus();
  }
});
search.hidden = theme.hidden = false;
overview.querySelector('h1').after(missingNotice);
prepareOverview();
showAddressed();
