// Tells each of a method's failures as one story: its cause, its smallest case, its message, its step, and how to rerun it.

const STORY = { suspects: 6, stories: 3, linesAtEnds: 8, lineLength: 80, leastFolded: 200 };

const storyLine = (term, ...content) => [html('dt', null, term), html('dd', null, content)];

/** A long message is folded, except for its ends and the place where an assertion turns from what it expected to what it found. */
function messageBox(message, words = []) {
  const startOf = (text, lines) => [...text.split('\n', lines).join('\n')].slice(0, lines * STORY.lineLength).join('');
  const endOf = (text, lines) => [...text.split('\n').slice(-lines).join('\n')].slice(-lines * STORY.lineLength).join('');
  const box = html('pre', { class: 'message' });
  function withMiddleFolded(text, lines) {
    const [start, end] = [startOf(text, lines), endOf(text, lines)];
    const hidden = text.length - start.length - end.length;
    return hidden < STORY.leastFolded ? text
      : [start, html('button', { type: 'button', class: 'unfold', click: () => box.replaceChildren(message) }, `Show ${number(hidden)} more characters`), end];
  }
  const turn = message.search(/\bbut was\b/);
  const parts = turn < 0 ? [message] : [message.slice(0, turn), message.slice(turn)];
  const content = isFound(message, words) ? message : parts.map(part => withMiddleFolded(part, STORY.linesAtEnds / parts.length));
  return markedIfFound(filled(box, null, [content]), words, message);
}

function verdictLine({ cause, extraRuns, doubt }) {
  const runs = counted(extraRuns, 'extra run');
  if (doubt) return storyLine('Cause', `None was confirmed by ${runs}: ${doubt}.`);
  if (cause.length === 0) return storyLine('Cause', `None of the values: it failed with all that ${runs} tried.`);
  return storyLine('Cause', choice('chip', 'failed', cause.join(', '), valuesAddress(cause)), html('span', { class: 'quiet' }, ` confirmed by ${runs}`));
}

function suspectLines({ cases, suspects, verdicts }) {
  if (suspects.length === 0 || !verdicts.every(verdict => verdict.doubt)) return null;
  // Beside a suspect that is in every failure, the others are bystanders.
  const inAll = suspects.filter(each => each.failures === cases.length);
  const listed = inAll.length > 0 ? inAll : suspects;
  const failing = cases.length === 1 ? 'this case' : inAll.length > 0 ? 'every one of these failures' : 'some of these failures';
  const chips = html('div', { class: 'chips' });
  const more = paged(chips, listed, STORY.suspects, ({ values, failures }) => html('span', null,
    choice('chip', 'plain', values.join(', '), valuesAddress(values)),
    inAll.length === 0 && html('span', { class: 'quiet' }, ` in ${number(failures)} of ${number(cases.length)}`)));
  return storyLine(listed.length === 1 ? 'Suspect' : 'Suspects', chips, more,
    quiet(`${listed.length === 1 ? 'It' : 'Each'} is in ${failing}, and in no case that passed.`));
}

/** Where a walk or a scenario stood, and its steps. The list takes the place of the lines that abbreviate it. */
function progressOf(symptom, steps) {
  const lines = symptom.progress.filter(line => steps.length === 0 || !/^(Path|Steps) so far: /.test(line));
  return [lines.map((line, index) => html('p', { class: index === 0 ? 'at-step' : 'quiet' }, line)), stepList(steps)];
}

function diagramButton(method, testCase) {
  function show() {
    navigate({ walk: testCase.id, step: String(method.traceOf(testCase)?.failedStep || '') });
    goTo(document.querySelector('[data-figure=StateChart]'));
  }
  return method.walkOf(testCase) && html('button', { type: 'button', class: 'link action on-diagram', click: show }, 'Show it on the diagram');
}

function failureStory(method, group, words) {
  const { smallest } = group;
  const example = method.cases[group.example];
  const symptom = method.symptomOf(example);
  const told = smallest?.symptom ?? symptom;
  const steps = smallest ? method.stepsIn(smallest.trace, 'failed') : method.stepsOf(example);
  const story = html('li', { class: 'finding' },
    html('p', null,
      choice('chip', example.status, counted(group.cases.length, example.status === 'flaky' ? 'flaky case' : 'case'), { open: `failure:${example.id}` }),
      ' ', html('b', { title: symptom.type }, symptom.heading)),
    example.status === 'flaky' && quiet('It failed on one attempt and passed on another.'),
    html('dl', { class: 'story' },
      group.verdicts.map(verdictLine),
      suspectLines(group),
      smallest && storyLine('Smallest case', html('code', { class: 'smallest' }, smallest.name), quiet(smallest.finding)),
      storyLine(smallest ? 'First seen in' : 'Case', caseChoice(method, example), symptom.input && quiet(`It failed on ${symptom.input}`), diagramButton(method, example)),
      told.message && storyLine('Message', messageBox(told.message, words)),
      told.progress.length + steps.length > 0 && storyLine('Step', progressOf(told, steps)),
      method.rerun && storyLine('Run it again', copyable(method.commandFor(example)))));
  return story.querySelector('.found') ? story : markedIfFound(story, words, storyText(method, group));
}

/** The stories that the search found come first. */
function storyList(method, groups, words) {
  const found = groups.filter(group => words.length > 0 && isFound(storyText(method, group), words));
  return pagedList([...new Set([...found, ...groups])], STORY.stories, group => failureStory(method, group, words));
}

function diagnosisCard(method, words) {
  const groups = method.failures.groups.filter(group => group.knownReason === undefined);
  return groups.length > 0 && filled(card('What fails', storyList(method, groups, words)), { id: 'diagnosis' }, []);
}

function knownFailuresCard(method, words) {
  function entry({ reason, cases }) {
    const groups = method.failures.groups.filter(group => group.knownReason === reason);
    return html('li', { class: 'reason' },
      markedIfFound(html('p', null, choice('chip', 'known', counted(cases.length, 'case'), { open: `known:${reason}` }), ' ', reason), words, reason),
      groups.length > 0 && folded('How it fails', groups.some(group => isFound(storyText(method, group), words)), () => storyList(method, groups, words)));
  }
  return method.knownFailures.length > 0 && filled(card('Known failures',
    quiet('These cases failed as their @KnownFailure says. The items that only they reach are not covered.'),
    pagedList(method.knownFailures, 10, entry)), { id: 'known' }, []);
}

/** How one case ended, and its steps. */
function caseOutcome(method, testCase) {
  const symptom = method.symptomOf(testCase);
  const steps = method.stepsOf(testCase);
  const hasFailed = !['passed', 'notRun'].includes(testCase.status);
  return [
    quiet(method.whyNotRun(testCase)),
    testCase.status === 'flaky' && quiet('It failed on one attempt and passed on another.'),
    hasFailed && (symptom ? [
      html('h3', { title: symptom.type }, symptom.heading),
      symptom.input && quiet(`It failed on ${symptom.input}`),
      symptom.message && messageBox(symptom.message),
      !symptom.whole && quiet('This method has too many failures to keep every message whole.'),
    ] : quiet('The page has no message for this case. Run it again to see one.')),
    steps.length > 0 && html('h3', null, counted(steps.length, 'step')),
    progressOf(hasFailed && symptom || { progress: [] }, steps),
  ];
}

const symptomText = symptom => symptom ? [symptom.type, symptom.heading, symptom.message, symptom.input, ...symptom.progress].join('\n') : '';

function storyText(method, { example, smallest }) {
  return [symptomText(method.symptomOf(method.cases[example])), smallest?.name, symptomText(smallest?.symptom)].join('\n');
}
