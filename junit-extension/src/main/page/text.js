// Shows users' text so that texts which differ look different.

const LABEL = { most: 22, ends: 5, beforeFork: 4, afterFork: 8 };
const UPRIGHT_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}]/u;

/** The text, with a visible mark under each space of a run. Copying it still gives spaces. */
function withSpacesShown(text) {
  const whole = document.createElement('span');
  text.split(/( {2,})/).forEach((part, index) => whole.append(index % 2 === 0 ? part : html('span', { class: 'spaces' }, new Text(part))));
  return whole;
}

/** The text for a drop-down list, in which a browser would collapse spaces whatever the style says. */
const optionText = text => text.replace(/ {2,}/g, run => '␣'.repeat(run.length));

/** Shortens long texts so that they still differ: by keeping their starts, or else their ends, or else the places where they part. */
function shortenedApart(texts) {
  const all = texts.map(text => [...text]);
  const keeping = (own, isKept) => own.length <= LABEL.most ? own.join('')
    : own.map((letter, at) => isKept(at) || (isKept(at - 1) && isKept(at + 1)) ? letter : isKept(at - 1) ? '…' : '').join('');
  const byEnds = start => own => keeping(own, at => at < start || at >= own.length - LABEL.most + start);
  function byForks(own) {
    const forks = [...new Set(all.map(other => own.findIndex((letter, at) => letter !== other[at])))].filter(at => at >= 0);
    return keeping(own, at => at < LABEL.ends || at >= own.length - LABEL.ends
      || forks.some(fork => at >= fork - LABEL.beforeFork && at < fork + LABEL.afterFork));
  }
  const shorten = [byEnds(LABEL.most - LABEL.ends), byEnds(LABEL.ends), byForks].find(way => new Set(all.map(way)).size === new Set(texts).size);
  const labels = shorten ? all.map(shorten) : texts;
  // Very long values reach the page with their middles cut out, and so may be alike already.
  return labels.map((label, index) => labels.indexOf(label) === index ? label : `${label} #${index + 1}`);
}
