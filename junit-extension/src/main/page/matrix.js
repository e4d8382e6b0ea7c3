// Draws the pair matrix: a lower triangle of blocks, with one block of values for each two parameters.

const MOST_MATRIX_VALUES = 64;
const MOST_BLOCK_CELLS = 10_000;

/** One tab stop for the whole matrix; the arrow keys move within it. */
function withArrowKeys(table) {
  const rows = [...table.tBodies[0].rows].map(row => [...row.querySelectorAll('button')]).filter(row => row.length > 0);
  rows.flat().forEach((button, index) => { button.tabIndex = index === 0 ? 0 : -1; });
  table.addEventListener('focusin', event => {
    table.querySelector('[tabindex="0"]').tabIndex = -1;
    event.target.tabIndex = 0;
  });
  table.addEventListener('keydown', event => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step) return;
    const row = rows.findIndex(each => each.includes(event.target));
    const next = rows[row + step[0]] ?? [];
    next[Math.max(0, Math.min(next.length - 1, rows[row].indexOf(event.target) + step[1]))]?.focus();
    event.preventDefault();
  });
  return table;
}

/** `across` and `down` list axis indexes. cellAt(axis across, its value, axis down, its value) may return nothing. */
function valueGrid(axes, across, down, cellAt) {
  const names = shortenedApart(axes.map(axis => axis.name ?? ''));
  const values = axes.map((axis, a) => across.includes(a) || down.includes(a) ? shortenedApart(axis.values) : []);
  const nameLabel = a => html('span', { title: axes[a].name }, names[a]);
  const valueLabel = (a, i) => html('span', { title: axes[a].values[i] }, values[a][i]);
  const named = axes.some(axis => axis.name);
  const upright = across.some(a => axes[a].values.some(text => text.length > 4));
  // Chinese, Japanese and Korean run down a column as they are. Other text is turned to read upwards.
  const direction = text => !upright ? '' : UPRIGHT_SCRIPT.test(text) ? 'downwards' : 'upwards';
  const corner = () => html('td', { colspan: named ? 2 : 1 });
  const head = html('thead', null,
    named && html('tr', null, corner(), across.map(a =>
      html('th', { class: 'name left', scope: 'colgroup', colspan: axes[a].values.length }, nameLabel(a)))),
    html('tr', null, corner(), across.map(a => axes[a].values.map((text, i) =>
      html('th', { scope: 'col', class: `${direction(text)} ${i === 0 ? 'left' : ''}` }, valueLabel(a, i))))));
  const body = html('tbody', null, down.map(d => axes[d].values.map((_, j) =>
    html('tr', { class: j === 0 && 'top' },
      named && j === 0 && html('th', { class: 'name', scope: 'rowgroup', rowspan: axes[d].values.length }, nameLabel(d)),
      html('th', { scope: 'row' }, valueLabel(d, j)),
      across.filter(a => a < d).map(a => axes[a].values.map((text, i) => html('td', { class: i === 0 && 'left' }, cellAt(a, i, d, j))))))));
  return scrolling(withArrowKeys(html('table', { class: 'matrix' }, head, body)));
}

const wholeGrid = (axes, cellAt) => valueGrid(axes, upTo(axes.length - 1), upTo(axes.length).slice(1), cellAt);
const pairName = (axes, a, i, d, j) => `${axes[a].name}=${axes[a].values[i]}, ${axes[d].name}=${axes[d].values[j]}`;

function drawMatrix(method, { kind }) {
  const criterion = method.criterion(kind);
  const { grid } = criterion;
  const { axes } = grid;
  const sets = new Map(grid.sets.map(set => [set.axes.join(' '), set]));
  const ruledOut = new Set(criterion.infeasible.map(({ item }) => item));

  function pairAt(a, i, d, j) {
    const set = sets.get(`${a} ${d}`);
    if (!set) return null;
    const item = grid.itemAt(set.first + i * axes[d].values.length + j);
    const name = pairName(axes, a, i, d, j);
    // A pair that is neither an item nor infeasible has a part of a value that lacks it.
    if (item < 0 && !ruledOut.has(name) && criterion.infeasible.length === criterion.infeasibleCount) return null;
    return item < 0
      ? choice('', 'infeasible', '', infeasibleAddress(criterion, name), name)
      : choice('', criterion.status(item), '', itemAddress({ criterion, item }), name);
  }

  // An axis of a part that some cases lack ends in a dash, which is in no pair.
  const canBeAbsent = name => method.columns.some(column => column.parameter === name && column.absent >= 0);
  const shown = axes.map(axis => axis.values.at(-1) === '-' && canBeAbsent(axis.name) ? { ...axis, values: axis.values.slice(0, -1) } : axis);
  if (sum(shown.map(axis => axis.values.length)) <= MOST_MATRIX_VALUES) return wholeGrid(shown, pairAt);

  const blockName = ([a, d]) => `${axes[a].name} with ${axes[d].name}`;
  function blockAt(a, d) {
    const set = sets.get(`${a} ${d}`);
    if (!set) return null;
    const statuses = upTo(set.size).map(cell => grid.itemAt(set.first + cell)).filter(item => item >= 0).map(item => criterion.status(item));
    if (statuses.length === 0 && criterion.infeasibleCount === 0) return null;
    const worst = ITEM_STATUSES.find(status => statuses.includes(status)) ?? 'infeasible';
    const count = statuses.filter(each => each === worst).length;
    const name = blockName(set.axes);
    return ['passed', 'infeasible'].includes(worst)
      ? choice('block', worst, '', { block: name }, name)
      : choice('block', worst, number(count), { block: name }, `${name}, ${number(count)} of ${counted(statuses.length, 'pair')}`);
  }
  const closeUp = html('div');
  follow(['block'], name => {
    const set = grid.sets.find(each => blockName(each.axes) === name);
    closeUp.replaceChildren(...set ? [html('h3', null, name),
      set.size > MOST_BLOCK_CELLS ? quiet('These have too many pairs to draw.') : valueGrid(shown, [set.axes[0]], [set.axes[1]], pairAt)] : []);
    if (!address.open) queueMicrotask(() => closeUp.querySelector('button')?.focus());
  });
  const names = axes.map(axis => axis.name);
  return [
    quiet('Each cell is two parameters. Its number counts their pairs that ended as its sign says. Choose one to see the pairs.'),
    wholeGrid([{ values: names.slice(0, -1) }, { values: names.slice(1) }], (a, i, d, j) => blockAt(i, j + 1)),
    closeUp,
  ];
}

function drawCrosstab(method) {
  const columns = method.columns.filter(column => column.labels.length > 1);
  const count = sum(columns.map(column => column.labels.length));
  if (method.columns.length === 0) return quiet(`With ${counted(method.cases.length, 'case')}, it is too large to draw.`);
  if (columns.length < 2) return null;
  if (count > MOST_MATRIX_VALUES) return quiet(`With ${counted(count, 'value')}, it is too large to draw.`);
  const orders = columns.map(column => inNumericOrder(column.labels));
  const axes = columns.map((column, c) => ({ name: column.parameter, values: orders[c].map(pick => column.labels[pick]) }));
  const having = columns.map((column, c) => orders[c].map(pick => method.cases.filter(each => column.picks[each.index] === pick)));
  return wholeGrid(axes, (a, i, d, j) => {
    const cases = having[a][i].filter(each => columns[d].picks[each.index] === orders[d][j]);
    const name = pairName(axes, a, i, d, j);
    return choice('', statusOfCases(cases), cases.length > 1 ? String(cases.length) : '',
      valuesAddress([columns[a].assignments[orders[a][i]], columns[d].assignments[orders[d][j]]]), `${name}, in ${counted(cases.length, 'case')}`);
  });
}
