// Lists the steps of a walk or a scenario, and the data that the walks gave each transition.

const STEPS = { before: 6, after: 2, leastFolded: 3, dataAtFirst: 10, transitionsAtFirst: 20 };
const STEP_WORDS = { ...WORDS, notRun: 'not reached' };

const dataText = data => Object.entries(data).map(([name, value]) => `${name}=${value}`).join(', ');

function stepText({ from, event, data, to, valid }) {
  const values = dataText(data);
  return from === '' ? event : `${from} -${valid ? '' : '~'}${event}${values && `(${values})`}-> ${to}`;
}

/** Every step in order. Around a step that failed, the further ones are folded until they are asked for. */
function stepList(steps) {
  if (steps.length === 0) return null;
  const failed = steps.findIndex(step => ['failed', 'flaky', 'known'].includes(step.status));
  const row = index => html('li', { value: index + 1, class: steps[index].status, title: STEP_WORDS[steps[index].status] },
    html('span', { class: 'mark' }, steps[index].text));
  function foldedRows(start, end, noun) {
    const indexes = upTo(end).slice(start);
    if (indexes.length < STEPS.leastFolded) return indexes.map(row);
    const unfold = event => event.currentTarget.parentNode.replaceWith(...indexes.map(row));
    return html('li', { class: 'folded' }, html('button', { type: 'button', class: 'link action', click: unfold }, `Show ${number(indexes.length)} ${noun}`));
  }
  const [start, end] = failed < 0
    ? [0, Math.min(steps.length, 2 * STEPS.before)]
    : [Math.max(0, failed - STEPS.before), Math.min(steps.length, failed + STEPS.after + 1)];
  // A scenario's steps have numbers of their own.
  return html('ol', { class: `steps ${steps[0].from === '' ? 'unnumbered' : ''}` },
    foldedRows(0, start, 'earlier steps'), upTo(end).slice(start).map(row), foldedRows(end, steps.length, failed < 0 ? 'later steps' : 'more that were not reached'));
}

/** Each step with data, of all the walks, with its case and its position there. */
const stepsWithData = method => method.cases.filter(each => method.traceOf(each))
  .flatMap(testCase => method.stepsOf(testCase).map((step, index) => ({ ...step, testCase, position: index + 1 })))
  .filter(step => step.data && Object.keys(step.data).length > 0);

/** A row for each transition, with each set of values that it was given. */
function dataTable(steps) {
  function row([transition, own]) {
    const values = [...Map.groupBy(own, step => dataText(step.data))].sort(([a], [b]) => NATURAL_ORDER.compare(a, b))
      .map(([text, alike]) => ({ text, step: alike[0], status: overall(alike.map(each => each.status).filter(status => !['notRun', 'plain'].includes(status))) }))
      .map(each => each.status === 'plain' && each.step.status === 'notRun' ? { ...each, status: 'notRun' } : each);
    const chips = html('div', { class: 'chips' });
    const more = paged(chips, urgentFirst(values, each => each.status), STEPS.dataAtFirst, ({ text, step, status }) =>
      choice(`chip ${step.valid ? '' : 'invalid'}`, status, text, { open: `step:${step.text}` }, step.text, STEP_WORDS));
    return html('li', { class: 'part' }, html('code', null, transition), html('div', { class: 'part-values' }, chips, more));
  }
  return pagedList([...Map.groupBy(steps, step => stepText({ ...step, data: {} }))], STEPS.transitionsAtFirst, row);
}

function transitionDataCard(method) {
  const steps = stepsWithData(method);
  if (steps.length === 0) return null;
  const picture = card('Data on transitions', quiet('The values that the walks gave each event. Hatched ones are to be refused.'), dataTable(steps));
  picture.dataset.figure = 'TransitionData';
  return filled(picture, null, [legend(picture)]);
}

/** The data of the steps that take the arrow whose label is this cell, if it is one. */
function dataOnArrow(method, cell) {
  const arrow = method.figures.flatMap(([, { arrows = [] }]) => arrows.findIndex(each => each.cell === cell)).find(index => index >= 0);
  const steps = arrow === undefined ? [] : stepsWithData(method).filter(step => method.walkOf(step.testCase)?.[step.position]?.arrows.includes(arrow));
  return steps.length > 0 && [html('h3', null, 'Its data'), dataTable(steps)];
}

function stepPanel(method, text) {
  const positions = Map.groupBy(stepsWithData(method).filter(step => step.text === text), step => step.testCase);
  return positions.size > 0 && [text, caseList(method, [...positions.keys()], testCase =>
    positions.get(testCase).slice(0, STEPS.dataAtFirst).map(step => `step ${step.position}: ${STEP_WORDS[step.status] ?? 'taken'}`).join(', '))];
}
