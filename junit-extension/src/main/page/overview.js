// Totals, ranks and filters the overview's entries, which the HTML holds in any order.

const GROUPS = { failed: 'With failures', flaky: 'Flaky', known: 'With known failures', notRun: 'With gaps', skipped: 'Skipped', passed: 'Fully covered' };
const MOST_PACKAGES_UNFOLDED = 6;
const NO_PACKAGE = '(default package)';

const overview = document.getElementById('overview');

const entries = [...document.querySelectorAll('.entry')].map(element => {
  const { view: type, key, cases, failures, passed, total } = element.dataset;
  const link = element.querySelector('a');
  return {
    element, link, type, key, name: link.textContent, package: element.dataset.package || NO_PACKAGE, status: element.classList[0],
    cases: Number(cases), failures: Number(failures), passed: Number(passed), total: Number(total),
  };
});

const dataOf = entry => JSON.parse(entry.element.querySelector('template').content.textContent);
const totalOf = (some, field) => sum(some.map(entry => entry[field]));
const ofType = (some, type) => some.filter(entry => entry.type === type);

/** An entry that has no items, as with random cases, ranks by whether it passed. One without cases either ranks below all others. */
const shareOf = ({ passed, total, status, cases }) => total > 0 ? passed / total : status === 'passed' ? 1 : cases > 0 ? 0 : -1;
const byName = (a, b) => NATURAL_ORDER.compare(a.name, b.name) || NATURAL_ORDER.compare(a.key, b.key);
const byShare = (a, b) => shareOf(a) - shareOf(b);
const byFailures = (a, b) => b.failures - a.failures;

const SORTS = new Map([
  ['', ['Worst first', (a, b) => byFailures(a, b) || byShare(a, b)]],
  ['lowest', ['Lowest coverage first', byShare]],
  ['highest', ['Highest coverage first', (a, b) => byShare(b, a)]],
  ['failures', ['Most failed cases first', byFailures]],
  ['cases', ['Most cases first', (a, b) => b.cases - a.cases]],
  ['name', ['By name', byName]],
]);

/** Rounded down, so that only all is 100%. */
const percentOf = some => totalOf(some, 'total') > 0 ? `${Math.floor(100 * totalOf(some, 'passed') / totalOf(some, 'total'))}%` : '–';
const ratioOf = some => `${number(totalOf(some, 'passed'))} of ${number(totalOf(some, 'total'))}`;
const lackingFigures = some => some.filter(entry => shareOf(entry) < 0).length;

function runTotals() {
  const [methods, classes] = [ofType(entries, 'method'), ofType(entries, 'class')];
  const failures = totalOf(methods, 'failures');
  const lacking = lackingFigures(methods);
  return html('div', { id: 'totals' },
    methods.length > 0 && html('p', null, html('b', null, percentOf(methods)), ` ${ratioOf(methods)} items passed. `,
      `The report has ${counted(totalOf(methods, 'cases'), 'case')} in ${counted(methods.length, 'method')}.`,
      failures > 0 && ` ${counted(failures, 'case')} failed.`,
      lacking > 0 && ` ${counted(lacking, 'method')} ${lacking === 1 ? 'has' : 'have'} no figures.`),
    classes.length > 0 && html('p', null, html('b', null, percentOf(classes)),
      ` ${ratioOf(classes)} items of code covered, in ${number(classes.length)} measured ${classes.length === 1 ? 'class' : 'classes'}.`));
}

/** A button that turns one filter on and off. */
const filterButton = (style, name, value, ...content) =>
  html('button', { type: 'button', class: style, name, value, click: () => navigate({ [name]: address[name] === value ? '' : value }) }, content);

function groupTiles() {
  return html('div', { class: 'tiles groups' }, Object.entries(GROUPS).map(([status, heading]) => {
    const count = entries.filter(entry => entry.status === status).length;
    return (count > 0 || !['flaky', 'known', 'skipped'].includes(status)) && filled(
      filterButton(`tile ${count > 0 ? status : 'idle'}`, 'group', status, html('b', null, number(count)), html('span', { class: 'mark' }, heading)),
      { disabled: count === 0 && '' }, []);
  }));
}

function packageTable(packages) {
  const hasClasses = ofType(entries, 'class').length > 0;
  const figure = (text, title) => html('td', { class: 'figure', title }, text);
  const rows = [...packages].map(([name, members]) => ({
    name, key: name, methods: ofType(members, 'method'), classes: ofType(members, 'class'),
    status: Object.keys(GROUPS).find(status => members.some(entry => entry.status === status)),
    ...Object.fromEntries(['cases', 'failures', 'passed', 'total'].map(field => [field, totalOf(ofType(members, 'method'), field)])),
  })).sort((a, b) => URGENCY[a.status] - URGENCY[b.status] || byShare(a, b) || byName(a, b));
  return scrolling(html('table', { class: 'table packages' },
    headings(['package', 'coverage', 'failed cases', 'cases', 'methods', ...hasClasses ? ['code'] : []]),
    html('tbody', null, rows.map(({ name, status, methods, classes, cases, failures }) => html('tr', null,
      html('th', { scope: 'row' }, filterButton(`link mark ${status}`, 'package', name, name)),
      figure(percentOf(methods), `${ratioOf(methods)} items`),
      figure(number(failures)),
      figure(number(cases)),
      figure(number(methods.length) + (lackingFigures(methods) > 0 ? ` (${number(lackingFigures(methods))} without figures)` : '')),
      hasClasses && figure(percentOf(classes), `${ratioOf(classes)} items`))))));
}

/** Adds the totals and the controls, and says more of entries that share a name, such as overloads. */
function prepareOverview() {
  for (const alike of Map.groupBy(entries, entry => entry.name).values()) {
    if (alike.length > 1) alike.forEach(({ element, key }) => element.querySelector('.line').after(html('p', { class: 'gaps' }, key)));
  }
  for (const line of overview.querySelectorAll('.gaps li')) {
    if (line.textContent.includes('  ')) line.replaceChildren(withSpacesShown(line.textContent));
  }
  const packages = Map.groupBy(entries, entry => entry.package);
  const found = document.getElementById('found');
  found.before(...[
    runTotals(),
    groupTiles(),
    packages.size > 1 && filled(
      folded(`Totals of ${number(packages.size)} packages`, packages.size <= MOST_PACKAGES_UNFOLDED && innerWidth > 600, () => packageTable(packages)),
      { class: 'card', id: 'packages', toggle: showFilters }, []),
  ].filter(Boolean));
  const tools = html('div', { class: 'tools', id: 'filters' },
    addressMenu('sort', 'Order', [...SORTS].map(([value, [text]]) => [value, text])),
    addressMenu('below', 'Coverage', [['', 'Any coverage'], ...[100, 90, 75, 50].map(percent => [percent, `Below ${percent}%`])]),
    packages.size > 1 && addressMenu('package', 'Package', [['', 'All packages'], ...[...packages.keys()].sort().map(name => [name, name])]));
  found.before(tools);
  tools.append(found);
  document.getElementById('entries').replaceWith(html('div', { id: 'listed' }));
}

function showFilters() {
  overview.querySelectorAll('select').forEach(menu => menu.value = address[menu.name] ?? '');
  overview.querySelectorAll('button[name]').forEach(button => button.ariaPressed = String(address[button.name] === button.value));
}

/** Lists the entries that pass the filters. In the default order they stand under headings. */
function listEntries(query, group, packageName, below, sort) {
  const words = wordsOf(query);
  const [, order] = SORTS.get(sort) ?? SORTS.get('');
  const listed = entries
    .filter(entry => (!group || entry.status === group) && (!packageName || entry.package === packageName) && (!below || 100 * shareOf(entry) < below))
    .filter(entry => markHits(entry, words))
    .sort((a, b) => order(a, b) || byName(a, b));
  const section = (heading, members) => members.length > 0
    && html('section', { class: 'group' }, heading && html('h2', null, heading), html('ul', { class: 'entries' }, members.map(entry => entry.element)));
  document.getElementById('listed').replaceChildren(...(sort
    ? [section('', listed)]
    : Object.entries(GROUPS).map(([status, heading]) => section(heading, listed.filter(entry => entry.status === status)))).filter(Boolean));
  const isFiltered = words.length > 0 || group || packageName || below;
  document.getElementById('found').replaceChildren(...isFiltered ? [
    `${number(listed.length)} of ${number(entries.length)} match. `,
    html('button', { type: 'button', class: 'link action', click: () => navigate({ q: '', group: '', package: '', below: '' }) }, 'Show all'),
  ] : []);
  overview.classList.toggle('searching', words.length > 0);
  showFilters();
}
