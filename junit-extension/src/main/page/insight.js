// The card on the items that a method's cases miss by other measures, and on its redundant cases.

function sideMeasure(method, { kind, asked, total, reached, missed, missedItems, enough }) {
  const spare = enough > 0 && enough < method.cases.length;
  return folded([html('b', null, `${number(reached)} of ${number(total)}`), ` ${kind} reached`, missed > 0 && `; ${number(missed)} ${missed === 1 ? 'is' : 'are'} in no case`], asked, () => [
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
      choice('chip', 'plain', counted(redundant.length, 'redundant case'), { open: 'redundant' }),
      ' could go without the loss of an item.'),
    sides.length > 0 && quiet('The same cases, by other measures than those they were designed for:'),
    sides.map(side => sideMeasure(method, side)),
    leftOut.map(({ kind, reason }) => quiet(`Not measured: ${kind} (${reason}).`))), { id: 'gaps' }, []);
}
