// The view of one measured class: its source, with each decision's vectors under the line where it begins.

const COVERED = { passed: 'covered', partly: 'partly covered', notRun: 'not covered' };

function witnessList(data, { count, first }) {
  return count === 0 ? quiet('No case got here.') : [
    html('h3', null, counted(count, 'case')),
    html('ul', null, first.map(index => data.cases[index]).map(({ name, rerun }) => html('li', { class: 'case' }, name, rerun && copyable(rerun)))),
    unlisted(count - first.length),
  ];
}

const coveredOrNot = covered => covered ? 'passed' : 'notRun';

function decisionTable(data, { text, conditions, vectors, vectorCount }) {
  const heading = ({ text: condition, shown, account, witnesses }) => shown === undefined
    ? condition
    : choice('chip', coveredOrNot(shown), condition,
      event => inspect(event, condition,
        html('p', null, shown ? 'MC/DC is shown by these cases.' : `MC/DC ${account}.`),
        witnesses.count > 0 && [!shown && quiet('It would pair with:'), witnessList(data, witnesses)]),
      `MC/DC of ${condition}`, COVERED);
  const letter = value => html('td', { class: value !== value.toUpperCase() && 'masked' },
    { T: 'true', F: 'false', t: '(true)', f: '(false)' }[value] ?? '–');
  return html('div', { class: 'decision' },
    html('table', { class: 'table', 'aria-label': text },
      headings([...conditions.map(heading), 'outcome', 'seen in']),
      html('tbody', null, vectors.map(({ values, outcome, witnesses }) => {
        const name = `${text} as ${values.toUpperCase()}`;
        return html('tr', null, [...values].map(letter),
          html('td', { class: 'outcome' }, String(outcome)),
          html('td', null, choice('chip', coveredOrNot(witnesses.count > 0), witnesses.count > 0 ? counted(witnesses.count, 'case') : 'no case',
            event => inspect(event, name, witnessList(data, witnesses)), name, COVERED)));
      }))),
    unlisted(vectorCount - vectors.length));
}

const CONTEXT_LINES = 4;

/** The rows of the lines near those to show. Each longer run of other lines becomes a button that unfolds it. */
function foldedRuns(numbers, isShown, rowsOf) {
  const shown = numbers.map(isShown);
  const runs = [];
  numbers.forEach((at, index) => {
    const near = shown.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).includes(true);
    if (runs.at(-1)?.near !== near) runs.push({ near, lines: [] });
    runs.at(-1).lines.push(at);
  });
  return runs.map(({ near, lines }) => {
    if (near || lines.length <= 2 * CONTEXT_LINES) return lines.map(rowsOf);
    const unfold = event => event.target.closest('tr').replaceWith(...lines.map(rowsOf).flat(2));
    return html('tr', { class: 'plain' }, html('td'),
      html('td', null, html('button', { type: 'button', click: unfold }, `Show lines ${lines[0]} to ${lines.at(-1)}`)));
  });
}

function sourceCard(data, words) {
  const marks = new Map(data.lines.map(line => [line.number, line]));
  const numbers = data.source.length > 0
    ? upTo(data.source.length).map(index => index + 1)
    : [...new Set([...marks.keys(), ...data.decisions.map(each => each.line)])].sort((a, b) => a - b);
  if (numbers.length === 0) return null;
  const isFound = text => words.length > 0 && hasAll(text.toLowerCase(), words);
  const exclusionAt = at => data.exclusions.find(each => each.followed && each.first <= at && at <= each.last);
  const rowsOf = at => {
    const line = marks.get(at);
    const status = !line ? 'plain' : line.missing.length === 0 ? 'passed' : line.witnesses.count > 0 ? 'partly' : 'notRun';
    const show = event => inspect(event, `Line ${at}`,
      line.missing.length > 0 && [html('h3', null, 'Missing'), pagedList(line.missing, 20, each => html('li', { class: 'case' }, badge('notRun', each)))],
      witnessList(data, line.witnesses));
    return [
      html('tr', { class: status },
        html('th', { scope: 'row' }, line ? choice('link', status, String(at), show, `Line ${at}`, COVERED) : String(at)),
        html('td', { class: `text ${isFound(data.source[at - 1] ?? '') ? 'found' : ''} ${exclusionAt(at) ? 'quiet' : ''}`, title: exclusionAt(at)?.text },
          data.source[at - 1])),
      data.decisions.filter(each => each.line === at).map(each =>
        html('tr', { class: 'plain' }, html('td'), html('td', null, decisionTable(data, each)))),
    ];
  };
  const isShown = at => marks.has(at) || exclusionAt(at) !== undefined || isFound(data.source[at - 1] ?? '');
  const rows = data.narrowed ? foldedRuns(numbers, isShown, rowsOf) : numbers.map(rowsOf);
  const picture = card('Source',
    quiet('Under each decision are the ways to evaluate it. A dash is a condition that is skipped, and brackets mark one that another masks. A condition is ticked once MC/DC is shown for it.'),
    scrolling(html('table', { class: 'source' }, html('tbody', null, rows))),
    html('div', { class: 'legend' }, Object.entries(COVERED).map(([status, text]) => badge(status, text))));
  picture.dataset.figure = 'Source';
  return picture;
}

function classView(data, query) {
  const sections = data.sections.filter(each => each.rows.length > 0);
  const excluded = data.exclusions.filter(each => each.followed);
  const section = ({ heading, rows, unlisted: rest }) => folded(heading, false, () => [
    scrolling(html('table', { class: 'table' }, html('tbody', null, rows.map(({ tag, item, note }) =>
      html('tr', null, html('td', { class: 'tight quiet' }, tag), html('td', null, item), html('td', null, note)))))),
    unlisted(rest),
  ]);
  return [
    html('div', { class: 'tiles compact' },
      data.measures.map(({ name, covered, total }) => tile(name, COVERED, { passed: covered, notRun: total - covered }))),
    data.gaps.map(gap => html('p', { class: 'notice gap mark' }, gap)),
    data.exclusions.filter(each => !each.followed).map(each => html('p', { class: 'notice gap mark' }, `Not excluded: ${each.text}`)),
    excluded.length > 0 && card('Excluded from the figures', pagedList(excluded, 20, each => html('li', null, each.text))),
    sourceCard(data, wordsOf(query)),
    sections.length > 0 && card('In detail', sections.map(section)),
  ];
}

const classTexts = data => ({ line: data.source.map(line => line.toLowerCase()) });
