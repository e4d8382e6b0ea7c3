// A method's results, unpacked from what MethodData wrote.

const STATUS_OF_LETTER = { p: 'passed', f: 'failed', k: 'flaky', x: 'known', n: 'notRun' };
const ITEM_STATUSES = ['failed', 'flaky', 'known', 'notRun', 'passed'];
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
    this.isKnown = unpackBits(data.known);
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
    if (this.isFailed(item)) return this.shares.flaky > 0 ? 'flaky' : 'failed';
    return this.isKnown(item) ? 'known' : this.isExercised(item) ? 'passed' : 'notRun';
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
    const count = status === 'passed' && this.total > MOST_TO_LIST_PASSED ? 0 : Math.min(MOST_LISTED, this.shares[status] ?? 0);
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
    this.columns = data.columns.map(column =>
      ({ ...column, picks: unpackNumbers(column.picks), assignments: column.labels.map(label => `${column.parameter}=${label}`) }));
    const names = unpackList(data.names.picks);
    this.namesAreValues = names.every(picks => picks === '');
    this.cases = unpackList(data.ids).map((id, index) => {
      const parts = unpackNumbers(names[index]).map((pick, place) => data.names.parts[place][pick]);
      const name = (parts.length > 0 ? parts : this.assignmentsAt(index)).join(', ');
      return { id, index, name, status: STATUS_OF_LETTER[data.statuses[index]] };
    });
    [this.knownFailures, this.notRun] = [data.failures.known, data.failures.notRun]
      .map(reasons => reasons.map(({ reason, cases }) => ({ reason, cases: unpackSet(cases) })));
    this.hasStepData = data.failures.steps.some(step => Object.keys(step.data).length > 0);
    this.criteria = data.criteria.map(criterion => new Criterion(criterion, this.cases));
  }

  /** The predicted outcomes and the titles. */
  get otherColumns() {
    return (this.sheet?.otherColumns ?? []).map(column => ({ ...column, picks: unpackNumbers(column.picks) }));
  }

  assignmentsAt(index) {
    return this.columns.map(column => column.assignments[column.picks[index]]);
  }

  /** A case's inputs, and then what the model predicts for it and what it is for. */
  valuesAt(index) {
    return [...this.columns, ...this.otherColumns].filter(({ picks, absent }) => picks[index] !== absent)
      .map(({ parameter, labels, picks }) => `${parameter}=${labels[picks[index]]}`);
  }

  /** The figures' cells, each by a key that the address can hold. */
  numberCells() {
    this.cells = new Map();
    const visit = part => {
      if (part?.tone) this.cells.set(part.key = `${this.cells.size}:${part.text}`, part);
      else if (part && typeof part === 'object') Object.values(part).forEach(visit);
    };
    visit(this.figures);
  }

  /** The steps of the case's walk, from its start, if a state diagram has them. */
  walkOf(testCase) {
    this.walks ??= new Map(this.figures.flatMap(([, { walks = [], steps }]) => walks.map(walk => [walk.caseId, walk.steps.map(index => steps[index])])));
    return this.walks.get(testCase.id);
  }

  traceOf(testCase) {
    return this.failures.traces[testCase.index];
  }

  /** A trace's steps, each with its `text` and `status`. `ending` is the status of its case. */
  stepsIn(trace, ending) {
    const { picks = '', failedStep } = trace ?? {};
    return unpackNumbers(picks).map(pick => this.failures.steps[pick])
      .map((step, index) => ({ ...step, text: stepText(step), status: statusOfStep(index + 1, failedStep, ending) }));
  }

  /** The steps of a walk or a scenario, as they ran or else as the diagram has them. */
  stepsOf(testCase) {
    const trace = this.traceOf(testCase);
    if (trace?.picks) return this.stepsIn(trace, testCase.status);
    return (this.walkOf(testCase) ?? []).slice(1)
      .map(({ text }, index) => ({ text, status: statusOfStep(index + 1, trace?.failedStep, testCase.status) }));
  }

  symptomOf(testCase) {
    return this.failures.symptoms[this.failures.symptomOfCase[testCase.index]];
  }

  /** Why the case has no verdict, or nothing if it has one. */
  whyNotRun({ index }) {
    this.reasons ??= new Map([
      ...this.notRun.flatMap(({ reason, cases }) => cases.map(each => [each, reason])),
      ...this.knownFailures.flatMap(({ reason, cases }) => cases.map(each => [each, `Known failure: ${reason}`])),
    ]);
    return this.reasons.get(index) ?? '';
  }

  searchTextOf(testCase) {
    const { name, id, index } = testCase;
    const symptom = this.symptomOf(testCase);
    const values = this.namesAreValues ? '' : this.assignmentsAt(index).join(', ');
    return `${name} ${id} ${values} ${symptom ? `${symptom.type} ${symptom.message}` : ''}`.toLowerCase();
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

  /** The cases that have all these values, each written as `name=value`. */
  casesWith(assignments) {
    const columns = this.columns.filter(column => assignments.some(each => each.startsWith(`${column.parameter}=`)));
    return this.cases.filter(({ index }) => assignments.every(each => columns.some(column => column.assignments[column.picks[index]] === each)));
  }
}

/** Of a walk that failed outside its steps, it is not known how far it came. */
function statusOfStep(position, failedStep, ending) {
  if (!failedStep) return ['passed', 'notRun'].includes(ending) ? ending : 'plain';
  return position < failedStep ? 'passed' : position === failedStep ? ending : 'notRun';
}

const statusOfItems = items => overall(items.map(({ criterion, item }) => criterion.status(item)));
const statusOfCases = cases => overall(cases.map(each => each.status));
