// The panel that shows the details of the case, item or cell that the user chose last.

const LONGEST_TITLE = 120;

const inspector = document.getElementById('inspector');
let chosen = null;

function inspect(event, title, ...content) {
  if (!inspector.contains(event.currentTarget)) {
    chosen?.classList.remove('chosen');
    chosen = event.currentTarget;
    chosen.classList.add('chosen');
  }
  inspector.replaceChildren();
  filled(inspector, null, [
    html('button', { type: 'button', class: 'close', title: 'Escape', click: closeInspector }, 'Close'),
    html('h2', null, title),
    content,
  ]);
  inspector.hidden = false;
  inspector.scrollTop = 0;
  inspector.focus({ preventScroll: true });
  // Opening the panel shrinks the view, which may have moved the chosen element out of sight.
  chosen.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function closeInspector() {
  inspector.hidden = true;
  chosen?.classList.remove('chosen');
  chosen?.focus();
  chosen = null;
}

const caseChoice = (method, testCase, text = testCase.name) =>
  choice('link', testCase.status, text, event => inspectCase(event, method, testCase), testCase.name);

const itemChoice = (method, { criterion, item }) =>
  choice('link', criterion.status(item), criterion.describe(item),
    event => inspectItems(event, method, criterion.describe(item), [{ criterion, item }]));

function itemList(method, items, size) {
  const described = items.filter(({ criterion, item }) => criterion.isDescribed(item));
  return [
    pagedList(urgentFirst(described, ({ criterion, item }) => criterion.status(item)), size, each => html('li', null, itemChoice(method, each))),
    unlisted(items.length - described.length),
  ];
}

function caseList(method, cases, remark = () => '') {
  return [
    html('h3', null, counted(cases.length, 'case')),
    pagedList(urgentFirst(cases, each => each.status), 10, each =>
      html('li', { class: 'case' }, caseChoice(method, each), quiet(remark(each)), copyable(method.commandFor(each)))),
  ];
}

function inspectItems(event, method, title, items, note) {
  const missed = testCase => testCase.status !== 'notRun'
    && !items.some(({ criterion, item }) => criterion.exercisedBy(testCase).includes(item));
  const cut = items.find(each => !each.criterion.isLinked)?.criterion;
  const kinds = [...new Set(items.map(each => each.criterion.kind))].join(', ');
  inspect(event, title,
    html('p', null, badge(statusOfItems(items)), html('span', { class: 'quiet' }, ` · ${kinds}`)),
    quiet(note),
    items.length > 1 && [html('h3', null, counted(items.length, 'item')), itemList(method, items, 12)],
    caseList(method, method.casesOf(items), each => missed(each) ? 'It ran, but did not get to this.' : ''),
    cut && quiet(`Only the first ${counted(cut.planned.length, 'case')} were searched.`));
}

function inspectCase(event, method, testCase) {
  traceWalkOf(testCase);
  const isLong = testCase.name.length > LONGEST_TITLE;
  const listsValues = method.columns.length > 0 && (testCase.isCut || (isLong && method.namesAreValues));
  const exercised = method.criteria
    .map(criterion => criterion.exercisedBy(testCase).map(item => ({ criterion, item })))
    .filter(items => items.length > 0);
  inspect(event, isLong ? `Case ${number(testCase.index + 1)}` : testCase.name,
    isLong && !method.namesAreValues && html('p', null, testCase.name),
    html('p', null, badge(testCase.status), html('span', { class: 'quiet' }, ` · case ${number(testCase.index + 1)} · ${testCase.id}`)),
    method.insight.symptoms[testCase.index] && html('pre', { class: 'notice failed' }, method.insight.symptoms[testCase.index]),
    method.insight.redundant.includes(testCase.index) && quiet('It is redundant: other cases have all its items.'),
    html('h3', null, 'Run it again'),
    copyable(method.commandFor(testCase)),
    listsValues && [
      html('h3', null, 'Its values'),
      html('ul', { class: 'values' }, method.assignmentsAt(testCase.index).map(each => html('li', null, each))),
    ],
    exercised.length > 0 && html('h3', null, 'What it exercised'),
    exercised.map(items =>
      folded(`${items[0].criterion.kind}: ${number(items.length)}`, exercised.length === 1, () => itemList(method, items, 30))));
}

/** A figure's cell: a button if it has details to show, and otherwise plain text. */
function cellElement(method, cell, style = 'chip', name = cell.text) {
  const items = method.resolve(cell.items);
  const status = statusOfCell(method, cell);
  if (items.length > 0) {
    const title = items.length === 1 ? items[0].criterion.describe(items[0].item) ?? name : name;
    return choice(style, status, cell.text, event => inspectItems(event, method, title, items, cell.note), name);
  }
  if (status !== 'plain') {
    return choice(style, status, cell.text, event => inspect(event, name, html('p', null, badge(status)), html('p', null, cell.note)), name);
  }
  return html('span', { class: style === 'chip' ? null : `${style} plain`, title: cell.note || null }, cell.text);
}

function statusOfCell(method, cell) {
  return { INFEASIBLE: 'infeasible', GAP: 'gap' }[cell.tone] ?? statusOfItems(method.resolve(cell.items));
}
