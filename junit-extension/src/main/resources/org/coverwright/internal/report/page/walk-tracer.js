// Traces a chosen walk on a state diagram: its arrows are numbered in order, and its steps are listed and can be gone through.

const MOST_STEP_NUMBERS = 3;

/** Has each state diagram in view trace the case's walk. */
function traceWalkOf(testCase) {
  for (const chooser of document.querySelectorAll('.walk-chooser')) {
    if ([...chooser.options].some(option => option.value === testCase.id) && chooser.value !== testCase.id) {
      chooser.value = testCase.id;
      chooser.dispatchEvent(new Event('change'));
    }
  }
}

/**
 * Returns the controls and the list of steps. `drawn` has the `picture`, the elements of each of its `nodes`, and for each of its
 * `arrows` the `parts` to highlight and the element for its step `numbers`.
 */
function walkTracer(method, { steps, walks }, drawn, reveal) {
  const known = walks.map(walk => ({ ...walk, testCase: method.caseWith(walk.caseId) })).filter(walk => walk.testCase);
  if (known.length === 0) return {};
  const chooser = html('select', { class: 'walk-chooser', 'aria-label': 'Walk to trace', change: trace },
    html('option', { value: '' }, 'Trace a walk…'),
    urgentFirst(known, walk => walk.testCase.status).map(({ testCase }) =>
      html('option', { value: testCase.id }, `${testCase.index + 1}, ${WORDS[testCase.status]}: ${testCase.name}`)));
  const mover = (text, name, by) => html('button', { type: 'button', title: name, 'aria-label': name, hidden: '', click: () => goToStep(current + by) }, text);
  const movers = [mover('←', 'Previous step', -1), mover('→', 'Next step', 1)];
  const list = html('ol', { class: 'walk-steps', start: 0, hidden: '' });
  let path = [];
  let current = -1;

  const partsOf = step => [...step.arrows.flatMap(arrow => drawn.arrows[arrow].parts), ...step.nodes.map(node => drawn.nodes[node])];
  function mark(style, marked) {
    drawn.picture.querySelectorAll(`.${style}`).forEach(part => part.classList.remove(style));
    marked.flatMap(partsOf).forEach(part => part.classList.add(style));
  }

  function trace() {
    path = known.find(walk => walk.caseId === chooser.value)?.steps.map(index => steps[index]) ?? [];
    current = -1;
    drawn.picture.classList.toggle('tracing', path.length > 0);
    [list, ...movers].forEach(each => each.hidden = path.length === 0);
    mark('traced', path);
    mark('current', []);
    drawn.arrows.forEach(({ numbers }, arrow) => {
      const taken = upTo(path.length).filter(position => path[position].arrows.includes(arrow));
      numbers.textContent = taken.slice(0, MOST_STEP_NUMBERS).join(', ') + (taken.length > MOST_STEP_NUMBERS ? ', …' : '');
    });
    list.replaceChildren(...path.map((step, position) => html('li', null,
      html('button', { type: 'button', class: 'link', click: () => goToStep(position) }, position === 0 ? `Start in ${step.text}` : step.text))));
  }

  function goToStep(position) {
    current = Math.max(0, Math.min(path.length - 1, position));
    mark('current', [path[current]]);
    [...list.children].forEach((item, index) => item.ariaCurrent = index === current ? 'step' : null);
    list.scrollTop = list.children[current].offsetTop - list.clientHeight / 2;
    const [first] = partsOf(path[current]);
    if (first) reveal(first);
  }
  return { controls: [chooser, movers], list };
}
