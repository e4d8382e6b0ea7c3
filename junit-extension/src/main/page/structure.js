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

const vectorName = (decision, values) => `${decision.key} as ${values.toUpperCase()}`;
const conditionName = (decision, index) => `${decision.key}, condition ${index + 1}`;

/** The two evaluations that show a condition's effect, each with the first case that had it. */
function pairSides(data, decision, { pair }) {
  return pair.map(({ values, outcome, witnesses: { first: [witness] } }, side) => html('li', null,
    html('span', { class: 'quiet' }, `${side === 0 ? 'true' : 'false'} gives ${outcome}: `),
    choice('link', coveredOrNot(witness !== undefined), data.cases[witness]?.name ?? 'no case yet',
      { open: `vector:${vectorName(decision, values)}` }, undefined, COVERED)));
}

function decisionTable(data, decision) {
  const { text, conditions, vectors, vectorCount } = decision;
  const heading = ({ text: condition, shown }, index) => shown === undefined
    ? condition
    : choice('chip', coveredOrNot(shown), condition, { open: `condition:${conditionName(decision, index)}` }, `MC/DC of ${condition}`, COVERED);
  const letter = value => html('td', { class: value !== value.toUpperCase() && 'masked' },
    { T: 'true', F: 'false', t: '(true)', f: '(false)' }[value] ?? '–');
  const shown = conditions.filter(each => each.shown);
  return html('div', { class: 'decision' },
    html('table', { class: 'table', 'aria-label': text },
      headings([...conditions.map(heading), 'outcome', 'seen in']),
      html('tbody', null, vectors.map(({ values, outcome, witnesses }) => html('tr', null, [...values].map(letter),
        html('td', { class: 'outcome' }, String(outcome)),
        html('td', null, choice('chip', coveredOrNot(witnesses.count > 0), witnesses.count > 0 ? counted(witnesses.count, 'case') : 'no case',
          { open: `vector:${vectorName(decision, values)}` }, `${text} as ${values.toUpperCase()}`, COVERED)))))),
    unlisted(vectorCount - vectors.length),
    shown.length > 0 && filled(folded(`The inputs that show MC/DC for ${counted(shown.length, 'condition')}`, conditions.length > 1, () =>
      shown.map(each => [html('code', null, each.text), html('ul', null, pairSides(data, decision, each))])), { class: 'pairs' }, []));
}

function classPanels(data) {
  const named = (name, partsOf) => data.decisions.flatMap(partsOf).find(([each]) => each === name)?.[1]();
  const conditionPanel = (decision, condition) => [condition.text,
    html('p', null, condition.shown ? 'MC/DC is shown by these cases.' : `MC/DC ${condition.account}.`),
    html('ul', { class: 'sides' }, pairSides(data, decision, condition)),
    condition.witnesses.count > 0 && [!condition.shown && quiet('It would pair with:'), witnessList(data, condition.witnesses)]];
  return {
    line(name) {
      const line = data.lines.find(each => String(each.number) === name);
      return line && [`Line ${name}`,
        line.missing.length > 0 && [html('h3', null, 'Missing'), pagedList(line.missing, 20, each => html('li', { class: 'case' }, badge('notRun', each)))],
        witnessList(data, line.witnesses)];
    },
    condition: name => named(name, decision =>
      decision.conditions.map((each, index) => [conditionName(decision, index), () => conditionPanel(decision, each)])),
    vector: name => named(name, decision => [...decision.vectors, ...decision.conditions.flatMap(each => each.pair)].map(each =>
      [vectorName(decision, each.values), () => [`${decision.text} as ${each.values.toUpperCase()}`, witnessList(data, each.witnesses)]])),
  };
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
  const exclusionAt = at => data.exclusions.find(each => each.followed && each.first <= at && at <= each.last);
  const rowsOf = at => {
    const line = marks.get(at);
    const exclusion = exclusionAt(at);
    const status = !line ? exclusion ? 'excluded' : 'plain' : line.missing.length === 0 ? 'passed' : line.witnesses.count > 0 ? 'partly' : 'notRun';
    return [
      html('tr', { class: status, title: exclusion?.text },
        html('th', { scope: 'row' }, line
          ? choice('link', status, String(at), { open: `line:${at}` }, `Line ${at}`, COVERED)
          : html('span', { class: exclusion && 'mark' }, String(at))),
        markedIfFound(html('td', { class: 'text' }, data.source[at - 1]), words)),
      data.decisions.filter(each => each.line === at).map(each =>
        html('tr', { class: 'plain' }, html('td'), html('td', null, decisionTable(data, each)))),
    ];
  };
  const isShown = at => marks.has(at) || exclusionAt(at) !== undefined || isFound(data.source[at - 1] ?? '', words);
  const rows = data.narrowed ? foldedRuns(numbers, isShown, rowsOf) : numbers.map(rowsOf);
  const picture = card('Source',
    quiet('Under each decision are the ways to evaluate it. A dash is a condition that is skipped, and brackets mark one that another masks. A condition is ticked once MC/DC is shown for it.'),
    scrolling(html('table', { class: 'source' }, html('tbody', null, rows))),
    html('div', { class: 'legend' }, Object.entries(COVERED).map(([status, text]) => badge(status, text)),
      data.exclusions.some(each => each.followed) && badge('excluded', 'excluded from the figures')));
  picture.dataset.figure = 'Source';
  return picture;
}

function classView(data, words) {
  // One line may have the same decision twice.
  for (const [key, alike] of Map.groupBy(data.decisions, each => `${each.line}:${each.text}`)) {
    alike.forEach((each, index) => each.key = index === 0 ? key : `${key} #${index + 1}`);
  }
  const sections = data.sections.filter(each => each.rows.length > 0);
  const excluded = data.exclusions.filter(each => each.followed);
  const section = ({ heading, rows, unlisted: rest }) => folded(heading, false, () => [
    scrolling(html('table', { class: 'table' }, html('tbody', null, rows.map(({ tag, item, note }) =>
      html('tr', null, html('td', { class: 'tight quiet' }, tag), html('td', null, item), html('td', null, note)))))),
    unlisted(rest),
  ]);
  const content = [
    html('div', { class: 'tiles compact' },
      data.measures.map(({ name, covered, total }) => tile(name, COVERED, { passed: covered, notRun: total - covered }))),
    data.gaps.map(gap => html('p', { class: 'notice gap mark' }, gap)),
    data.exclusions.filter(each => !each.followed).map(each => html('p', { class: 'notice gap mark' }, `Not excluded: ${each.text}`)),
    excluded.length > 0 && card('Excluded from the figures', pagedList(excluded, 20, each => html('li', { class: 'mark excluded' }, each.text))),
    sourceCard(data, words),
    sections.length > 0 && card('In detail', sections.map(section)),
  ];
  return { content, panels: classPanels(data) };
}

const classTexts = data => ({ line: data.source.map(line => line.toLowerCase()) });
