// A method's results, unpacked from what MethodData wrote.

const STATUS_OF_LETTER = { p: 'passed', f: 'failed', k: 'flaky', x: 'known', n: 'notRun' };
const ITEM_STATUSES = ['passed', 'failed', 'notRun'];
const MOST_LISTED = 1_000;
const MOST_TO_LIST_PASSED = 400;

class Criterion {
  #plans;
  #casesByItem;

  constructor(data, cases) {
    Object.assign(this, data);
    this.cases = cases;
    this.grid = data.grid && new Grid(data.grid);
    this.planned = unpackList(data.planned);
    this.isExercised = unpackBits(data.exercised);
    this.isFailed = unpackBits(data.failed);
  }

  /** Whether the page knows the items of every case. */
  get isLinked() {
    return this.planned.length === this.cases.length;
  }

  /** For each case that the page has links for, its row in the grid, or else its items. */
  get plans() {
    this.#plans ??= this.planned.map(this.grid ? text => unpackNumbers(text).map(value => value - 1) : unpackSet);
    return this.#plans;
  }

  status(item) {
    return this.isFailed(item) ? 'failed' : this.isExercised(item) ? 'passed' : 'notRun';
  }

  /** An item's description. Undefined if the criterion has too many items to list this one. */
  describe(item) {
    return this.grid ? this.grid.describe(item) : this.descriptions[item];
  }

  isDescribed(item) {
    return Boolean(this.grid) || item in this.descriptions;
  }

  listed(status) {
    if (!this.grid) return Object.keys(this.descriptions).map(Number).filter(item => this.status(item) === status);
    const count = status === 'passed' && this.total > MOST_TO_LIST_PASSED ? 0 : Math.min(MOST_LISTED, this.shares[status]);
    const items = [];
    for (let item = 0; items.length < count; item++) {
      if (this.status(item) === status) items.push(item);
    }
    return items;
  }

  plannedBy(testCase) {
    const plan = this.plans[testCase.index] ?? [];
    return this.grid ? this.grid.itemsOf(plan) : plan;
  }

  exercisedBy(testCase) {
    if (testCase.status === 'notRun') return [];
    const departure = this.departures[testCase.index];
    return departure === undefined ? this.plannedBy(testCase) : unpackSet(departure);
  }

  /** The cases that were planned to exercise the item, and the cases that exercised it unplanned. */
  casesOf(item) {
    if (!this.#casesByItem) {
      this.#casesByItem = new Map();
      for (const testCase of this.cases) {
        for (const each of new Set([...this.grid ? [] : this.plannedBy(testCase), ...unpackSet(this.departures[testCase.index] ?? '')])) {
          if (!this.#casesByItem.has(each)) this.#casesByItem.set(each, []);
          this.#casesByItem.get(each).push(testCase);
        }
      }
    }
    const values = this.grid?.valuesOf(item);
    const byRow = values ? this.cases.filter(each => values.every(([axis, value]) => this.plans[each.index]?.[axis] === value)) : [];
    return [...byRow, ...this.#casesByItem.get(item) ?? []];
  }
}

class Method {
  constructor(data) {
    Object.assign(this, data);
    this.columns = data.columns.map(({ parameter, labels, picks, absent }) =>
      ({ parameter, labels, absent, picks: unpackNumbers(picks), assignments: labels.map(label => `${parameter}=${label}`) }));
    const names = unpackList(data.names.picks);
    this.namesAreValues = names.every(picks => picks === '');
    this.cases = unpackList(data.ids).map((id, index) => {
      const parts = unpackNumbers(names[index]).map((pick, place) => data.names.parts[place][pick]);
      const name = (parts.length > 0 ? parts : this.assignmentsAt(index)).join(', ');
      // `isCut` marks a name that was shortened, and so hides some of the case's values.
      return { id, index, name, status: STATUS_OF_LETTER[data.statuses[index]], isCut: parts.length > 0 && name.includes('...') };
    });
    this.criteria = data.criteria.map(criterion => new Criterion(criterion, this.cases));
  }

  assignmentsAt(index) {
    return this.columns.map(column => column.assignments[column.picks[index]]);
  }

  searchTextOf({ name, id, index, isCut }) {
    return `${name} ${id} ${isCut ? this.assignmentsAt(index).join(', ') : ''}`.toLowerCase();
  }

  criterion(kind) {
    return this.criteria.find(each => each.kind === kind);
  }

  commandFor(testCase) {
    return this.rerun.replace(/"?$/, closingQuote => testCase.id + closingQuote);
  }

  caseWith(id) {
    this.byId ??= new Map(this.cases.map(each => [each.id, each]));
    return this.byId.get(id);
  }

  /** A figure's items, each with its criterion. */
  resolve(items) {
    return items.map(item => ({ criterion: this.criterion(item.kind), item: item.number }));
  }

  casesOf(items) {
    return [...new Set(items.flatMap(({ criterion, item }) => criterion.casesOf(item)))].sort((a, b) => a.index - b.index);
  }

  casesWith(parameter, label) {
    const column = this.columns.find(each => each.parameter === parameter);
    return column ? this.cases.filter(each => column.labels[column.picks[each.index]] === label) : [];
  }
}

const statusOfItems = items => overall(items.map(({ criterion, item }) => criterion.status(item)));
const statusOfCases = cases => overall(cases.map(each => each.status));
