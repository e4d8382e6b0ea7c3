// What the side panel shows of a method's cases, items and figure cells, and the buttons that open each.

const LONGEST_TITLE = 120;
const MOST_ITEMS_SEARCHED = 200_000;

const caseChoice = (method, testCase, text = testCase.name) =>
  choice('link', testCase.status, text, { open: `case:${testCase.id}`, ...method.walkOf(testCase) && { walk: testCase.id, step: '' } }, testCase.name);

const itemAddress = ({ criterion, item }) => ({ open: `item:${criterion.kind}:${item}:${criterion.describe(item)}` });
const infeasibleAddress = (criterion, description) => ({ open: `infeasible:${criterion.kind}:${description}` });
const valuesAddress = assignments => ({ open: `values:${assignments.join('\n')}` });

const itemChoice = each => choice('link', each.criterion.status(each.item), each.criterion.describe(each.item), itemAddress(each));

function itemList(items, size) {
  const described = items.filter(({ criterion, item }) => criterion.isDescribed(item));
  return [
    pagedList(urgentFirst(described, ({ criterion, item }) => criterion.status(item)), size, each => html('li', null, itemChoice(each))),
    unlisted(items.length - described.length),
  ];
}

function caseList(method, cases, remark = each => method.whyNotRun(each)) {
  return [
    html('h3', null, counted(cases.length, 'case')),
    pagedList(urgentFirst(cases, each => each.status), 10, each =>
      html('li', { class: 'case' }, caseChoice(method, each), quiet(remark(each)), copyable(method.commandFor(each)))),
  ];
}

function itemsPanel(method, title, items, note) {
  const missed = testCase => !items.some(({ criterion, item }) => criterion.exercisedBy(testCase).includes(item));
  const cut = items.find(each => !each.criterion.isLinked)?.criterion;
  const kinds = [...new Set(items.map(each => each.criterion.kind))].join(', ');
  return [title,
    html('p', null, badge(statusOfItems(items)), html('span', { class: 'quiet' }, ` · ${kinds}`)),
    note,
    items.length > 1 && [html('h3', null, counted(items.length, 'item')), itemList(items, 12)],
    caseList(method, method.casesOf(items), each => method.whyNotRun(each) || (missed(each) ? 'It ran, but did not get to this.' : '')),
    cut && quiet(`Only the first ${counted(cut.planned.length, 'case')} were searched.`)];
}

function casePanel(method, testCase) {
  const isLong = testCase.name.length > LONGEST_TITLE;
  const listsValues = method.columns.length > 0 && !method.walkOf(testCase) && (isLong || !method.namesAreValues);
  const exercised = method.criteria
    .map(criterion => criterion.exercisedBy(testCase).map(item => ({ criterion, item })))
    .filter(items => items.length > 0);
  return [isLong ? `Case ${number(testCase.index + 1)}` : testCase.name,
    isLong && !method.namesAreValues && html('p', null, testCase.name),
    html('p', null, badge(testCase.status), html('span', { class: 'quiet' }, ` · case ${number(testCase.index + 1)} · ${testCase.id}`)),
    caseOutcome(method, testCase),
    method.insight.redundant.includes(testCase.index) && quiet('It is redundant: other cases have all its items.'),
    html('h3', null, 'Run it again'),
    copyable(method.commandFor(testCase)),
    listsValues && [
      html('h3', null, 'Its values'),
      html('ul', { class: 'values' }, method.valuesAt(testCase.index).map(each => html('li', null, each))),
    ],
    exercised.length > 0 && html('h3', null, 'What it exercised'),
    exercised.map(items => folded(`${items[0].criterion.kind}: ${number(items.length)}`, exercised.length === 1, () => itemList(items, 30)))];
}

/** The criterion whose kind begins the name, and the rest of the name. */
function criterionIn(method, name) {
  const criterion = method.criteria.find(each => name.startsWith(`${each.kind}:`));
  return [criterion, criterion ? name.slice(criterion.kind.length + 1) : ''];
}

/** An item is known by its description, so that a link outlasts a change to the model. Its number only tells apart items that read alike. */
function itemPanel(method, name) {
  const [criterion, rest] = criterionIn(method, name);
  if (!criterion) return null;
  const [hint, description] = splitOnce(rest);
  const isNamed = item => Number.isInteger(item) && item >= 0 && item < criterion.total && criterion.describe(item) === description;
  const item = isNamed(Number(hint)) ? Number(hint) : upTo(Math.min(criterion.total, MOST_ITEMS_SEARCHED)).find(isNamed);
  return item !== undefined && itemsPanel(method, description, [{ criterion, item }]);
}

function infeasiblePanel(method, name) {
  const [criterion, description] = criterionIn(method, name);
  if (!criterion) return null;
  const cause = criterion.infeasible.find(each => each.item === description)?.cause
    ?? (criterion.infeasibleCount > criterion.infeasible.length && `Only the first ${counted(criterion.infeasible.length, 'cause')} are kept.`);
  return cause && [description, html('p', null, badge('infeasible')), html('p', null, cause)];
}

function cellPanel(method, cell) {
  const title = cell.name ?? cell.text;
  if (cell.items.length === 0) return [title, html('p', null, badge(statusOfCell(method, cell))), html('p', null, cell.note)];
  return itemsPanel(method, title, method.resolve(cell.items),
    [cell.note && html('p', { class: 'notice infeasible mark' }, `Infeasible: ${cell.note}`), dataOnArrow(method, cell)]);
}

function methodPanels(method) {
  const casesPanel = (title, indexes) => indexes?.length > 0 && [title, caseList(method, indexes.map(index => method.cases[index]))];
  return {
    case: id => method.caseWith(id) && casePanel(method, method.caseWith(id)),
    item: name => itemPanel(method, name),
    infeasible: name => infeasiblePanel(method, name),
    cell: name => method.cells.has(name) && cellPanel(method, method.cells.get(name)),
    values: name => [name.split('\n').join(', '), caseList(method, method.casesWith(name.split('\n')))],
    step: text => stepPanel(method, text),
    failure(id) {
      const group = method.failures.groups.find(each => each.cases.includes(method.caseWith(id)?.index));
      return group && casesPanel(method.symptomOf(method.cases[group.example]).heading, group.cases);
    },
    known: reason => casesPanel(reason, method.knownFailures.find(each => each.reason === reason)?.cases),
    skipped: reason => casesPanel('Cases that did not run', method.notRun.find(each => each.reason === reason)?.cases),
    redundant: () => casesPanel('Redundant cases', method.insight.redundant),
  };
}

/** A figure's cell: a button if it has details to show, and otherwise plain text. */
function cellElement(method, cell, style = 'chip', name = cell.text) {
  const status = statusOfCell(method, cell);
  if (status === 'plain') return html('span', { class: style === 'chip' ? null : `${style} plain`, title: cell.note || null }, cell.text);
  const items = method.resolve(cell.items);
  if (items.length === 1 && cell.tone === 'PLAIN' && !method.hasStepData && items[0].criterion.isDescribed(items[0].item)) {
    return choice(style, status, cell.text, itemAddress(items[0]), name);
  }
  method.cells.get(cell.key).name = name;
  return choice(style, status, cell.text, { open: `cell:${cell.key}` }, name);
}

/** A cell with infeasible items is never ticked, though a failure or a gap among its other items comes first. */
function statusOfCell(method, cell) {
  if (cell.items.length === 0) return { INFEASIBLE: 'infeasible', GAP: 'gap' }[cell.tone] ?? 'plain';
  const status = statusOfItems(method.resolve(cell.items));
  return status === 'passed' && cell.tone === 'INFEASIBLE' ? 'limited' : status;
}
