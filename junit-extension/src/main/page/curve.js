// Draws the coverage curve: the share of each kind of item that the first n cases exercised.

const CURVE = { height: 200, left: 42, right: 24, top: 10, bottom: 34, mostPoints: 400, mostSeries: 6, mostLinks: 3_000_000 };

/** How many items the first 0, 1, 2... cases exercised, for as many cases as the page knows and has time for. */
function growthOf(criterion) {
  const seen = new Uint8Array(criterion.total);
  const affordable = Math.ceil(CURVE.mostLinks / (criterion.grid?.sets.length ?? 1));
  let count = 0;
  return [0, ...criterion.cases.slice(0, Math.min(affordable, criterion.planned.length)).map(each => {
    for (const item of criterion.exercisedBy(each)) {
      count += 1 - seen[item];
      seen[item] = 1;
    }
    return count;
  })];
}

function drawCurve(method) {
  const count = method.cases.length;
  const criteria = method.criteria.filter(each => each.total > 0).slice(0, CURVE.mostSeries);
  if (count < 3 || criteria.length === 0 || statusOfCases(method.cases) === 'notRun') return null;
  // Drawn at about the size at which it is shown, so that its text keeps its size on a narrow screen.
  const width = Math.max(260, Math.min(830, innerWidth - 80));
  const x = cases => CURVE.left + cases / count * (width - CURVE.left - CURVE.right);
  const y = share => CURVE.top + (1 - share) * (CURVE.height - CURVE.top - CURVE.bottom);
  const stride = Math.ceil(count / CURVE.mostPoints);
  const series = criteria.map((criterion, index) => {
    const growth = growthOf(criterion);
    const last = growth.at(-1);
    const points = growth.flatMap((items, cases) =>
      cases % stride === 0 || cases === growth.length - 1 ? `${x(cases)},${y(items / criterion.total)}` : []);
    const reach = last === 0 ? 'no case reached any' : `${last === criterion.total ? 'all' : `${number(last)} of ${number(criterion.total)}`} by case ${number(growth.indexOf(last))}`;
    const cut = growth.length > count ? '' : ` (drawn for the first ${counted(growth.length - 1, 'case')})`;
    return { style: `series s${index}`, points: points.join(' '), words: `${criterion.kind}: ${reach}${cut}` };
  });
  const step = [1, 2, 5].flatMap(digit => upTo(8).map(power => digit * 10 ** power)).sort((a, b) => a - b).find(each => count / each <= width / 65);
  const failing = method.cases.filter(each => ['failed', 'flaky'].includes(each.status));
  const ending = statusOfCases(failing);
  const failures = new Set(failing.map(each => Math.round(x(each.index + 1) / 4) * 4));
  return card('Coverage by case',
    quiet('The share of the items that the cases so far exercised, whether they passed or failed.'),
    svg('svg', { class: 'curve', viewBox: `0 0 ${width} ${CURVE.height}`, role: 'img', 'aria-label': series.map(each => each.words).join('; ') },
      [0, 25, 50, 75, 100].map(percent => [
        svg('line', { x1: x(0), x2: x(count), y1: y(percent / 100), y2: y(percent / 100) }),
        svg('text', { x: x(0) - 6, y: y(percent / 100) + 4, 'text-anchor': 'end' }, `${percent}%`),
      ]),
      upTo(Math.floor(count / step) + 1).map(i => svg('text', { x: x(i * step), y: y(0) + 16, 'text-anchor': 'middle' }, number(i * step))),
      svg('text', { x: x(count / 2), y: y(0) + 31, 'text-anchor': 'middle' }, 'cases, in order'),
      series.map(each => svg('polyline', { class: each.style, points: each.points })),
      [...failures].map(at => svg('text', { class: ending, x: at, y: y(0) - 3, 'text-anchor': 'middle' }, ending === 'flaky' ? '↻' : '✕'))),
    html('div', { class: 'legend' },
      series.map(each => html('span', null, svg('svg', { width: 30, height: 8 }, svg('path', { class: each.style, d: 'M0 4H26' })), each.words)),
      failures.size > 0 && badge(ending, 'a case that failed')));
}
