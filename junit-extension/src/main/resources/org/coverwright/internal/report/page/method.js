// The view of one test method.

function methodTiles(method) {
  const count = status => method.cases.filter(each => each.status === status).length;
  return html('div', { class: 'tiles' },
    tile('cases', WORDS, { passed: count('passed'), failed: count('failed'), flaky: count('flaky'), known: count('known'), notRun: count('notRun') },
      method.minimal && 'fewest possible', method.partial && 'partial run'),
    method.criteria.filter(each => each.total + each.infeasibleCount > 0).map(each => tile(each.kind, WORDS, each.shares,
      !each.required && 'not aimed for',
      each.known > 0 && `${number(each.known)} of them known`,
      each.undecided > 0 && `${number(each.undecided)} of them undecided`,
      each.infeasibleCount > 0 && `${number(each.infeasibleCount)} infeasible`)));
}

function itemsCard(method, query) {
  const groups = ['failed', 'notRun', 'infeasible', 'passed'].flatMap(status => method.criteria.map(criterion => status === 'infeasible'
    ? { status, criterion, count: criterion.infeasibleCount, items: criterion.infeasible }
    : { status, criterion, count: criterion.shares[status], items: criterion.listed(status).map(item => ({ criterion, item })) }));
  const words = wordsOf(query);
  function section({ status, criterion, count, items }) {
    const textOf = ({ item }) => status === 'infeasible' ? item : criterion.describe(item);
    const found = words.length > 0 ? items.filter(each => hasAll(textOf(each).toLowerCase(), words)) : [];
    const shown = [...new Set([...found, ...items])];
    const summary = [
      badge(status, `${criterion.kind}: ${number(count)} ${WORDS[status]}`),
      found.length > 0 && html('b', null, ` · the first ${number(found.length)} found by the search`),
    ];
    return folded(summary, found.length > 0 || (status === 'notRun' && criterion.required), () => [
      status === 'infeasible'
        ? pagedList(shown, 15, each => html('li', null, badge(status, each.item), html('span', { class: 'quiet' }, ` — ${each.cause}`)))
        : itemList(method, shown, 15),
      unlisted(count - items.length),
    ]);
  }
  const sections = groups.filter(group => group.items.length > 0).map(section);
  return sections.length > 0 && filled(card('Items', sections), { id: 'items' }, []);
}

function casesCard(method, query) {
  const byValues = method.namesAreValues;
  const results = html('div');
  const filter = html('input', { type: 'search', placeholder: 'Filter', 'aria-label': 'Filter the cases', input: refresh });
  const status = html('select', { 'aria-label': 'Status', change: refresh },
    html('option', { value: '' }, 'any status'), Object.values(STATUS_OF_LETTER).map(each => html('option', { value: each }, WORDS[each])));
  const found = html('span', { class: 'quiet', role: 'status' });
  function refresh() {
    const words = wordsOf(filter.value);
    const cases = method.cases.filter(each => (!status.value || each.status === status.value) && hasAll(method.searchTextOf(each), words));
    const body = html('tbody');
    const more = paged(body, urgentFirst(cases, each => each.status), 50, each => html('tr', null,
      html('th', { scope: 'row', class: 'tight' }, caseChoice(method, each, number(each.index + 1))),
      html('td', { class: 'tight' }, WORDS[each.status]),
      html('td', { class: 'quiet' }, html('code', null, each.id)),
      byValues ? method.columns.map(column => html('td', { class: 'tight' }, column.labels[column.picks[each.index]])) : html('td', null, each.name)));
    const names = ['case', 'status', 'id', ...byValues ? method.columns.map(column => column.parameter) : ['name']];
    results.replaceChildren(scrolling(html('table', { class: 'table wide' }, headings(names), body)), more);
    found.textContent = `${number(cases.length)} of ${number(method.cases.length)}`;
  }
  filter.value = method.cases.some(each => hasAll(method.searchTextOf(each), wordsOf(query))) ? query : '';
  refresh();
  return filled(card('Cases', html('div', { class: 'tools' }, filter, status, found, downloadButton(method)), results), { id: 'cases' }, []);
}

function methodView(data, query) {
  if (data.error) return html('pre', { class: 'notice failed' }, data.error);
  const method = new Method(data);
  const urgent = method.insight.rowsToAdd.length > 0 || method.insight.sides.some(side => side.asked);
  return [
    methodTiles(method),
    method.classFailures.map(failure => html('p', { class: 'notice failed mark' }, `Its class failed: ${failure}`)),
    method.knownFailures.map(failure => html('p', { class: 'notice known mark' }, `Known failure: ${failure}`)),
    method.warnings.map(warning => html('p', { class: 'notice gap mark' }, warning)),
    withContents(
      diagnosisCard(method),
      urgent && gapsCard(method),
      method.figures.map(figure => drawFigure(method, figure)),
      !urgent && gapsCard(method),
      drawCurve(method),
      itemsCard(method, query),
      casesCard(method, query),
      method.notes.length > 0 && card('Notes', method.notes.map(note => html(note.includes(' | ') ? 'pre' : 'p', null, note)))),
  ];
}

/** The texts of a method that a search looks through, keyed by the noun that counts them. */
function methodTexts(data) {
  const method = new Method(data);
  return {
    case: method.cases.map(each => method.searchTextOf(each)),
    item: method.criteria.flatMap(each => [
      ...ITEM_STATUSES.flatMap(status => each.listed(status)).map(item => each.describe(item)),
      ...each.infeasible.map(({ item }) => item),
    ]).map(text => text.toLowerCase()),
  };
}
