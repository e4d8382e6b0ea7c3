// Draws the parts of nested inputs as a tree of their paths, each with the values that the cases gave it.

const PATH = /^[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*|\[[^\]]+\])+$/u;
const VALUES_AT_FIRST = 12;
const MOST_SHORTENED = 100;

/** The columns as a tree. A node has its `children` by their step of the path, and a `column` if it is a part itself. */
function pathTree(columns) {
  const root = { children: new Map() };
  for (const column of columns) {
    let node = root;
    for (const step of PATH.test(column.parameter) ? column.parameter.match(/\[[^\]]+\]|[^.[]+/g) : [column.parameter]) {
      if (!node.children.has(step)) node.children.set(step, { children: new Map() });
      node = node.children.get(step);
    }
    node.column = column;
  }
  return root;
}

/** A value that is in both passing and failing cases explains nothing, and gets no sign. */
function statusOfValue(cases) {
  const ran = cases.filter(each => each.status !== 'notRun').map(each => each.status);
  if (ran.length === 0) return 'notRun';
  return ran.includes('passed') && ran.some(status => status !== 'passed') ? 'plain' : overall(ran);
}

function partValues(method, column) {
  const casesByPick = Map.groupBy(method.cases, each => column.picks[each.index]);
  const texts = shortenedApart(column.labels.slice(0, MOST_SHORTENED));
  const values = upTo(column.labels.length).filter(pick => pick !== column.absent)
    .sort((a, b) => column.labels[a] - column.labels[b] || NATURAL_ORDER.compare(column.labels[a], column.labels[b]))
    .map(pick => ({ pick, status: statusOfValue(casesByPick.get(pick) ?? []) }));
  const chips = html('div', { class: 'chips' });
  const more = paged(chips, values.length > VALUES_AT_FIRST ? urgentFirst(values, each => each.status) : values, VALUES_AT_FIRST, ({ pick, status }) =>
    choice(`chip ${column.invalid.includes(pick) ? 'invalid' : ''}`, status, texts[pick] ?? column.labels[pick],
      valuesAddress([column.assignments[pick]]), column.assignments[pick] + (column.invalid.includes(pick) ? ' (invalid)' : '')));
  const lacking = casesByPick.get(column.absent)?.length;
  return html('div', { class: 'part-values' }, chips, more, lacking && html('small', { class: 'quiet' }, `absent in ${counted(lacking, 'case')}`));
}

function pathsCard(method) {
  if (!method.columns.some(column => PATH.test(column.parameter))) return null;
  const branches = node => node.children.size > 0 && html('ul', null, [...node.children].map(([step, child]) => html('li', null,
    html('div', { class: 'part' }, html('code', { title: child.column?.parameter }, step), child.column && partValues(method, child.column)),
    branches(child))));
  const picture = card('Parts of the input',
    quiet('The values that the cases gave each part. A hatched value is invalid. One without a sign is in cases that passed and in cases that failed.'),
    html('div', { class: 'paths' }, branches(pathTree(method.columns))));
  picture.dataset.figure = 'Paths';
  return filled(picture, null, [legend(picture)]);
}
