// Draws the figures that are made of rows, and chooses the drawing function for each type of figure.

const SHORT_CELL = 32;

function drawTabulation(method, { headings: names, firstOutcome, rows }) {
  const style = column => column > 0 && column === firstOutcome ? 'outcome' : '';
  const body = html('tbody');
  const more = paged(body, rows, 100, ([first, ...rest]) => html('tr', { class: first.text === '' && 'continued' },
    html('th', { scope: 'row', class: 'tight' }, cellElement(method, first)),
    rest.map((cell, i) => html('td', { class: `${style(i + 1)} ${cell.text.length <= SHORT_CELL ? 'tight' : ''}` }, cellElement(method, cell)))));
  const head = html('thead', null, html('tr', null, names.map((name, i) => html('th', { scope: 'col', class: style(i) }, name))));
  return [scrolling(html('table', { class: 'table' }, head, body)), more];
}

function drawListing(method, { code, lines }) {
  const body = html('tbody');
  const more = paged(body, lines, 100, ([first, ...rest]) => html('tr', null,
    html('th', { scope: 'row' }, cellElement(method, first)),
    html('td', null, html('div', { class: 'chips' }, rest.map(cell => cellElement(method, cell))))));
  return [scrolling(html('table', { class: `listing ${code ? 'code' : ''}` }, body)), more];
}

function drawNumberLines(method, { lines }) {
  function point(name, cell) {
    if (cell.tone === 'ELISION') return html('span', { class: 'elision', 'aria-hidden': true }, '⋯');
    const isItem = statusOfCell(method, cell) !== 'plain';
    const title = `${name}=${cell.text}`;
    const cases = isItem ? method.casesOf(method.resolve(cell.items)) : method.casesWith([title]);
    return html('span', { class: 'point' },
      isItem || cases.length === 0
        ? cellElement(method, cell, 'chip ', title)
        : choice('chip', 'plain', cell.text, valuesAddress([title]), title),
      html('small', null, cases.length > 1 && counted(cases.length, 'case')));
  }
  return lines.map(({ name, stretches, others }) => [
    html('h3', null, name),
    stretches.length > 0 && scrolling(html('div', { class: 'number-line' }, stretches.map(({ label, valid, points }) =>
      html('div', { class: `stretch ${valid ? '' : 'invalid'}` },
        cellElement(method, label, 'chip ', `${name}: ${label.text}`),
        html('div', { class: 'points' }, points.map(cell => point(name, cell))))))),
    others.length > 0 && html('div', { class: 'chips others' }, others.map(cell => cellElement(method, cell, 'chip ', `${name}: ${cell.text}`))),
  ]);
}

function drawHierarchy(method, { roots, rows }) {
  const leavesOf = branch => branch.children.length === 0 ? 1 : sum(branch.children.map(leavesOf));
  const heightOf = branch => 1 + Math.max(0, ...branch.children.map(heightOf));
  const levels = upTo(Math.max(...roots.map(heightOf))).map(() => html('tr', null, html('td')));
  function add(branch, level, siblings) {
    const place = level === 0 ? 'root' : `fork ${branch === siblings[0] ? 'first' : ''} ${branch === siblings.at(-1) ? 'last' : ''}`;
    levels[level].append(html('th',
      { class: `stem ${place}`, scope: 'col', colspan: leavesOf(branch), rowspan: branch.children.length === 0 && levels.length - level },
      cellElement(method, branch.cell, level % 2 === 0 ? 'chip classification' : 'chip ')));
    branch.children.forEach(child => add(child, level + 1, branch.children));
  }
  roots.forEach(root => add(root, 0, roots));
  const columns = upTo(sum(roots.map(leavesOf)));
  const body = html('tbody');
  const more = paged(body, rows.filter(row => method.caseWith(row.caseId)), 50, ({ caseId, leaves }) => {
    const testCase = method.caseWith(caseId);
    return html('tr', { class: testCase.status },
      html('th', { scope: 'row' }, caseChoice(method, testCase, `case ${testCase.index + 1}`)),
      columns.map(leaf => html('td', null, leaves.includes(leaf) && '●')));
  });
  return [scrolling(html('table', { class: 'tree' }, html('thead', null, levels), body)), more];
}

const DRAWINGS = {
  Crosstab: drawCrosstab,
  Diagram: drawDiagram,
  Hierarchy: drawHierarchy,
  Listing: drawListing,
  Matrix: drawMatrix,
  NumberLines: drawNumberLines,
  Omission: () => [],
  StateChart: drawStateChart,
  Tabulation: drawTabulation,
};

function drawFigure(method, [type, figure]) {
  const drawing = DRAWINGS[type](method, figure);
  if (!drawing) return null;
  const picture = card(figure.title, quiet(figure.caption), drawing);
  picture.dataset.figure = type;
  return filled(picture, null, [legend(picture)]);
}
