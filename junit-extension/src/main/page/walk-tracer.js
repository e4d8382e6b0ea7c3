// Traces a chosen walk on a state diagram: its arrows are numbered in order, and its steps are listed and can be gone through.

const MOST_STEP_NUMBERS = 3;

/**
 * Returns the controls and the list of steps. `drawn` has the `picture`, the elements of each of its `nodes`, and for each of its
 * `arrows` the `parts` to highlight and the element for its step `numbers`.
 */
function walkTracer(method, { walks }, drawn, reveal) {
  const cases = walks.map(walk => method.caseWith(walk.caseId)).filter(Boolean);
  if (cases.length === 0) return {};
  const chooser = html('select', { class: 'walk-chooser', 'aria-label': 'Walk to trace', change: () => navigate({ walk: chooser.value, step: '' }) },
    html('option', { value: '' }, 'Trace a walk…'),
    urgentFirst(cases, each => each.status).map(each => html('option', { value: each.id }, optionText(`${each.index + 1}, ${WORDS[each.status]}: ${each.name}`))));
  const goToStep = position => navigate({ step: String(Math.max(0, Math.min(path.length - 1, position))) }, 'step');
  const mover = (text, name, by) => html('button', { type: 'button', title: name, 'aria-label': name, click: () => goToStep(current + by) }, text);
  const movers = [mover('←', 'Previous step', -1), mover('→', 'Next step', 1)];
  const list = html('ol', { class: 'walk-steps', start: 0 });
  let path = [];
  let current = -1;

  const partsOf = step => [...step.arrows.flatMap(arrow => drawn.arrows[arrow].parts), ...step.nodes.map(node => drawn.nodes[node])];
  function mark(style, marked) {
    drawn.picture.querySelectorAll(`.${style}`).forEach(part => part.classList.remove(style));
    marked.flatMap(partsOf).forEach(part => part.classList.add(style));
  }

  function trace(id) {
    const testCase = cases.find(each => each.id === id);
    chooser.value = testCase?.id ?? '';
    path = testCase ? method.walkOf(testCase) : [];
    drawn.picture.classList.toggle('tracing', path.length > 0);
    [list, ...movers].forEach(each => each.hidden = path.length === 0);
    mark('traced', path);
    drawn.arrows.forEach(({ numbers }, arrow) => {
      const taken = upTo(path.length).filter(position => path[position].arrows.includes(arrow));
      numbers.textContent = taken.slice(0, MOST_STEP_NUMBERS).join(', ') + (taken.length > MOST_STEP_NUMBERS ? ', …' : '');
    });
    const statuses = ['plain', ...testCase ? method.stepsOf(testCase).map(step => step.status) : []];
    list.replaceChildren(...path.map((step, position) => html('li', null,
      html('button', { type: 'button', class: `link mark ${statuses[position]}`, title: STEP_WORDS[statuses[position]], click: () => goToStep(position) }, position === 0 ? `Start in ${step.text}` : step.text))));
  }

  function showStep(id, step) {
    current = step !== '' && path[Number(step)] ? Number(step) : -1;
    mark('current', current < 0 ? [] : [path[current]]);
    [...list.children].forEach((item, index) => item.ariaCurrent = index === current ? 'step' : null);
    // When the address opens the view, the picture is not yet in the document.
    if (current >= 0) queueMicrotask(revealStep);
  }

  function revealStep() {
    if (current < 0) return;
    list.scrollTop = list.children[current].offsetTop - list.clientHeight / 2;
    const [first] = partsOf(path[current]);
    if (first) reveal(first);
  }
  follow(['walk'], trace);
  follow(['walk', 'step'], showStep);
  return { controls: [chooser, movers], list };
}
