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

/** Shortens long texts. Each keeps its ends, and the places where it parts from the others. */
function shortenedApart(texts) {
  const all = texts.map(text => [...text]);
  const short = all.map((own, index) => {
    if (own.length <= LABEL.most) return texts[index];
    const forks = [...new Set(all.map(other => own.findIndex((letter, at) => letter !== other[at])))].filter(at => at >= 0);
    const start = forks.some(fork => fork > LABEL.most - LABEL.ends) ? LABEL.ends : LABEL.most - LABEL.ends;
    const isKept = at => at < start || at >= own.length - LABEL.ends
      || forks.some(fork => at >= fork - LABEL.beforeFork && at < fork + LABEL.afterFork);
    return own.map((letter, at) => isKept(at) || (isKept(at - 1) && isKept(at + 1)) ? letter : isKept(at - 1) ? '…' : '').join('');
  });
  return new Set(short).size === new Set(texts).size ? short : texts;
}
