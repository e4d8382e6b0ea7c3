// The view of one test method.

function methodTiles(method) {
  const count = status => method.cases.filter(each => each.status === status).length;
  return html('div', { class: 'tiles' },
    tile('cases', WORDS, { passed: count('passed'), failed: count('failed'), flaky: count('flaky'), known: count('known'), notRun: count('notRun') },
      method.minimal && 'fewest possible', method.partial && 'partial run'),
    method.criteria.filter(each => each.total + each.infeasibleCount > 0).map(each => tile(each.kind, WORDS, each.shares,
      !each.required && 'not aimed for',
      each.undecided > 0 && `${number(each.undecided)} of them undecided`,
      each.infeasibleCount > 0 && `${number(each.infeasibleCount)} infeasible`)));
}

function itemsCard(method, words) {
  const groups = ITEM_STATUSES.toSpliced(-1, 0, 'infeasible').flatMap(status => method.criteria.map(criterion => status === 'infeasible'
    ? { status, criterion, count: criterion.infeasibleCount, items: criterion.infeasible }
    : { status, criterion, count: criterion.shares[status], items: criterion.listed(status).map(item => ({ criterion, item })) }));
  function section({ status, criterion, count, items }) {
    const textOf = ({ item }) => status === 'infeasible' ? item : criterion.describe(item);
    const found = items.filter(each => words.length > 0 && isFound(textOf(each), words));
    const shown = [...new Set([...found, ...items])];
    const summary = [
      badge(status, `${criterion.kind}: ${number(count)} ${WORDS[status]}`),
      found.length > 0 && [' · ', html('b', { class: 'found' }, `the search found the first ${number(found.length)}`)],
    ];
    return folded(summary, found.length > 0 || (status === 'notRun' && criterion.required), () => [
      status === 'infeasible'
        ? pagedList(shown, 15, each => html('li', null, choice('link', status, each.item, infeasibleAddress(criterion, each.item)), html('span', { class: 'quiet' }, ` — ${each.cause}`)))
        : itemList(shown, 15),
      unlisted(count - items.length),
    ]);
  }
  const sections = groups.filter(group => group.items.length > 0).map(section);
  return sections.length > 0 && filled(card('Items', sections), { id: 'items' }, []);
}

function casesCard(method, searched) {
  const byValues = method.namesAreValues;
  const results = html('div');
  const filter = onTyping(html('input', { type: 'search', placeholder: 'Filter', 'aria-label': 'Filter the cases' }),
    text => navigate({ filter: text || (isSearched ? ' ' : '') }, 'filter'));
  const menu = addressMenu('status', 'Status', [['', 'any status'], ...Object.values(STATUS_OF_LETTER).map(each => [each, WORDS[each]])]);
  const found = html('span', { class: 'quiet', role: 'status' });
  // The search that led here is the filter, until the user types another. A space in the address says that they cleared it.
  const isSearched = searched.length > 0 && method.cases.some(each => hasAll(method.searchTextOf(each), searched));
  follow(['filter', 'status'], (text, status) => {
    const query = text || (isSearched ? searched.join(' ') : '');
    if (filter.value.trim() !== query.trim()) filter.value = query.trim();
    menu.value = status;
    const words = wordsOf(query);
    const cases = method.cases.filter(each => (!status || each.status === status) && hasAll(method.searchTextOf(each), words));
    const body = html('tbody');
    const more = paged(body, urgentFirst(cases, each => each.status), 50, each => html('tr', { class: isSearched && !text && 'found' },
      html('th', { scope: 'row', class: 'tight' }, caseChoice(method, each, number(each.index + 1))),
      html('td', { class: 'tight', title: method.whyNotRun(each) || null }, WORDS[each.status]),
      html('td', { class: 'quiet' }, html('code', null, each.id)),
      byValues ? method.columns.map(column => html('td', { class: 'tight' }, column.labels[column.picks[each.index]])) : html('td', null, each.name)));
    const names = ['case', 'status', 'id', ...byValues ? method.columns.map(column => column.parameter) : ['name']];
    results.replaceChildren(scrolling(html('table', { class: 'table wide' }, headings(names), body)), more);
    found.textContent = `${number(cases.length)} of ${number(method.cases.length)}`;
  });
  return filled(card('Cases', html('div', { class: 'tools' }, filter, menu, found, downloadButton(method)), results), { id: 'cases' }, []);
}

/** The cases without a verdict, under each reason. */
function notRunCard(method, words) {
  return method.notRun.length > 0 && filled(card('Cases that did not run', pagedList(method.notRun, 5, ({ reason, cases }) =>
    markedIfFound(html('li', { class: 'reason' }, choice('chip', 'notRun', counted(cases.length, 'case'), { open: `skipped:${reason}` }), ' ', reason), words, reason))),
  { id: 'not-run' }, []);
}

function methodView(data, words) {
  if (data.error) return { content: markedIfFound(html('pre', { class: 'notice failed' }, data.error), words), panels: {} };
  const method = new Method(data);
  method.numberCells();
  const urgent = method.insight.rowsToAdd.length > 0 || method.insight.sides.some(side => side.asked);
  const content = [
    method.methodFailures.map(failure => markedIfFound(html('pre', { class: 'notice failed' }, failure), words)),
    method.classFailures.map(failure => markedIfFound(html('p', { class: 'notice failed mark' }, `Its class failed: ${failure}`), words)),
    diagnosisCard(method, words),
    methodTiles(method),
    method.warnings.map(warning => markedIfFound(html('p', { class: 'notice gap mark' }, warning), words)),
    withContents(
      knownFailuresCard(method, words),
      notRunCard(method, words),
      urgent && gapsCard(method),
      pathsCard(method),
      method.figures.map(figure => drawFigure(method, figure)),
      transitionDataCard(method),
      !urgent && gapsCard(method),
      drawCurve(method),
      itemsCard(method, words),
      casesCard(method, words),
      method.notes.length > 0 && card('Notes', method.notes.map(note => markedIfFound(html(note.includes(' | ') ? 'pre' : 'p', null, note), words)))),
  ];
  return { content, panels: methodPanels(method) };
}

/** The texts of a method that a search looks through, keyed by the noun that counts them. */
function methodTexts(data) {
  const method = new Method(data);
  const reasons = [...method.knownFailures, ...method.notRun].map(each => each.reason);
  return {
    failure: [data.error ?? '', ...method.methodFailures, ...method.classFailures, ...method.failures.groups.map(group => storyText(method, group))].map(text => text.toLowerCase()),
    note: [...reasons, ...method.warnings, ...method.notes].map(text => text.toLowerCase()),
    case: method.cases.map(each => method.searchTextOf(each)),
    item: method.criteria.flatMap(each => [
      ...ITEM_STATUSES.flatMap(status => each.listed(status)).map(item => each.describe(item)),
      ...each.infeasible.map(({ item }) => item),
    ]).map(text => text.toLowerCase()),
  };
}
