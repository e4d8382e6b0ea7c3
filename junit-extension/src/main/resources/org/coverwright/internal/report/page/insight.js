// The cards on the causes of a method's failures, the items that its cases miss, and its redundant cases.

const SUSPECTS_AT_FIRST = 3;

const casesChoice = (method, status, text, cases, title = text) =>
  choice('chip', status, text, event => inspect(event, title, caseList(method, cases)));

/** A combination, as a button that shows every case that has it. */
function combinationChoice(method, status, values) {
  const has = ({ index }) => values.every(value => method.assignmentsAt(index).includes(value));
  const text = values.join(', ');
  return choice('chip', status, text, event => inspect(event, text, caseList(method, method.cases.filter(has))));
}

function verdictLine(method, { cause, extraRuns, doubt }) {
  const runs = counted(extraRuns, 'extra run');
  if (doubt) return html('p', null, `No cause was confirmed by ${runs}: ${doubt}.`);
  if (cause.length === 0) return html('p', null, `It failed with every value that ${runs} tried.`);
  return html('p', null, html('b', null, `Cause, confirmed by ${runs}: `), combinationChoice(method, 'failed', cause));
}

function failureGroup(method, { heading, message, smallest, cases, suspects, verdicts }) {
  const suspect = ({ values, failures }) => html('li', null,
    combinationChoice(method, 'plain', values),
    cases.length > 1 && html('span', { class: 'quiet' }, ` in ${number(failures)} of the ${number(cases.length)}`));
  return html('li', { class: 'finding' },
    html('p', null,
      casesChoice(method, 'failed', counted(cases.length, 'case'), cases.map(index => method.cases[index]), heading), ' ', html('b', null, heading)),
    message && html('pre', null, message),
    smallest && html('p', null, html('b', null, 'Smallest input: '), html('code', null, smallest)),
    verdicts.map(verdict => verdictLine(method, verdict)),
    suspects.length > 0 && verdicts.every(verdict => verdict.doubt) && [
      quiet(`Suspects, which are in ${cases.length > 1 ? 'these cases' : 'this case'} and in none that passed:`),
      pagedList(suspects, SUSPECTS_AT_FIRST, suspect),
    ]);
}

function diagnosisCard(method) {
  const { groups } = method.insight;
  return groups.length > 0 && filled(card('What fails', pagedList(groups, 5, group => failureGroup(method, group))), { id: 'diagnosis' }, []);
}

function sideMeasure(method, { kind, asked, total, reached, missed, missedItems, enough }) {
  const spare = enough > 0 && enough < method.cases.length;
  return folded([html('b', null, `${number(reached)} of ${number(total)}`), ` ${kind} reached`, missed > 0 && `; no case has ${number(missed)} of them`], asked, () => [
    spare && html('p', null, `${number(enough)} of its ${counted(method.cases.length, 'case')} would reach as far.`),
    missed === 0 && quiet('The cases leave none of these untried.'),
    pagedList(missedItems, 15, item => html('li', null, badge('notRun', item))),
    unlisted(missed - missedItems.length),
  ]);
}

function gapsCard(method) {
  const { redundant, sides, leftOut, rowsToAdd, fewestRows } = method.insight;
  if (redundant.length + sides.length + leftOut.length + rowsToAdd.length === 0) return null;
  return filled(card('Gaps and redundancy',
    rowsToAdd.length > 0 && [html('p', null, `To close the gap, add ${counted(rowsToAdd.length, 'row')}${fewestRows ? ', the fewest possible' : ''}:`), copyable(rowsToAdd.join('\n'))],
    redundant.length > 0 && html('p', null,
      casesChoice(method, 'plain', counted(redundant.length, 'redundant case'), redundant.map(index => method.cases[index])),
      ' could go without the loss of an item.'),
    sides.length > 0 && quiet('The same cases, by other measures than those they were designed for:'),
    sides.map(side => sideMeasure(method, side)),
    leftOut.map(({ kind, reason }) => quiet(`Not measured: ${kind} (${reason}).`))), { id: 'gaps' }, []);
}
