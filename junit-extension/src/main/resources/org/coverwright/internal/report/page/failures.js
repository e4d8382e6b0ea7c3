// Tells each of a method's failures as one story, and lists its known failures.

const SUSPECTS_AT_FIRST = 3;

function caseOutcome(method, testCase) {
  return quiet(method.whyNotRun(testCase));
}
function diagnosisCard(method) { return null; }

function knownFailuresCard(method, words) {
  return method.knownFailures.length > 0 && filled(card('Known failures',
    quiet('These cases failed as their @KnownFailure says. The items that only they reach are not covered.'),
    pagedList(method.knownFailures, 10, ({ reason, cases }) => markedIfFound(
      html('li', { class: 'reason' }, choice('chip', 'known', counted(cases.length, 'case'), { open: `known:${reason}` }), ' ', reason), words, reason))),
  { id: 'known' }, []);
}
const failureTexts = method => [];
