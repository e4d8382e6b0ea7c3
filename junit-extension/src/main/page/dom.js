// Elements are built from text nodes only, so a user's text can never become markup.

const WORDS = {
  passed: 'passed', failed: 'failed', flaky: 'flaky', known: 'known to fail', notRun: 'not run',
  partly: 'partly run', limited: 'partly infeasible', infeasible: 'infeasible', gap: 'gap',
};
const URGENCY = { failed: 0, flaky: 1, known: 2, notRun: 3, partly: 3, skipped: 4, plain: 4, passed: 5 };
const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (typeof child === 'string' && child.includes('  ') && !element.matches('pre, .text, svg *')) element.append(withSpacesShown(child));
    else if (child != null && child !== false && child !== '') element.append(child);
  }
  return element;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const number = value => value.toLocaleString('en-US');
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
const upTo = length => Array.from({ length }, (_, index) => index);
const sum = values => values.reduce((total, value) => total + value, 0);
const urgentFirst = (list, statusOf) => list.toSorted((a, b) => URGENCY[statusOf(a)] - URGENCY[statusOf(b)]);
const wordsOf = query => query.toLowerCase().split(/\s+/).filter(Boolean);
const hasAll = (text, words) => words.every(word => text.includes(word));
const splitOnce = text => text.split(/:(.*)/s, 2).concat('');
const quiet = text => text && html('p', { class: 'quiet' }, text);
const unlisted = count => count > 0 && quiet(`${number(count)} more ${count === 1 ? 'is' : 'are'} not listed.`);
const card = (title, ...content) => html('section', { class: 'card' }, html('h2', null, title), content);
const scrolling = content => html('div', { class: 'scroll' }, content);
const badge = (status, text = WORDS[status]) => html('span', { class: `mark ${status}` }, text);
const headings = names => html('thead', null, html('tr', null, names.map(name => html('th', { scope: 'col' }, name))));

/** The labels' indexes: by size if all the labels are numbers, and otherwise as they come. */
function inNumericOrder(labels) {
  const indexes = upTo(labels.length);
  return labels.map(Number).some(Number.isNaN) ? indexes : indexes.sort((a, b) => labels[a] - labels[b]);
}

/** The combined status of several cases or items. */
function overall(statuses) {
  if (statuses.length === 0) return 'plain';
  if (statuses.includes('failed')) return 'failed';
  if (statuses.includes('flaky')) return 'flaky';
  if (statuses.includes('known')) return 'known';
  return statuses.every(each => each === statuses[0]) ? statuses[0] : 'partly';
}

/** Explains the signs that occur in a picture. */
function legend(picture) {
  return html('div', { class: 'legend' },
    Object.keys(WORDS).filter(status => picture.querySelector(`.mark.${status}`)).map(status => badge(status)));
}

/** Fills a container a page at a time, and returns the button that adds the next page. */
function paged(container, list, size, render) {
  let shown = 0;
  const more = html('button', { type: 'button', class: 'more', click: () => focusOn(addPage()[0]) });
  const focusOn = first => (first.querySelector('button') ?? first).focus();
  function addPage() {
    const page = list.slice(shown, shown + size).map(each => render(each));
    container.append(...page);
    shown += page.length;
    more.textContent = `Show more (${number(list.length - shown)} left)`;
    more.hidden = shown === list.length;
    return page;
  }
  addPage();
  return more;
}

function pagedList(list, size, render) {
  const container = html('ul');
  return [container, paged(container, list, size, render)];
}

/** A disclosure whose content is made when it is first opened. */
function folded(summary, open, content) {
  const details = html('details', { open: open && '' }, html('summary', null, summary));
  if (open) return filled(details, null, [content()]);
  details.addEventListener('toggle', () => filled(details, null, [content()]), { once: true });
  return details;
}

/** Text with a button that copies it. If the browser refuses the clipboard, the text is selected instead. */
function copyable(text) {
  const code = html('code', null, text.split(/(\s+)/).map((part, index) => index % 2 === 0 ? html('span', null, part) : new Text(part)));
  const button = html('button', { type: 'button', click: copy }, 'Copy');
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = 'Copied';
      button.addEventListener('blur', () => button.replaceChildren('Copy'), { once: true });
    } catch {
      getSelection().selectAllChildren(code);
    }
  }
  return html('div', { class: 'command' }, code, button);
}

function goTo(section) {
  section.scrollIntoView();
  filled(section, { tabindex: -1 }, []).focus({ preventScroll: true });
}

/** The given cards, preceded by a row of buttons that scroll to each card. */
function withContents(...parts) {
  const cards = parts.flat(Infinity).filter(part => part && part.matches('.card'));
  return [
    cards.length > 2 && html('nav', { class: 'contents', 'aria-label': 'On this page' },
      cards.map(each => html('button', { type: 'button', class: 'link', click: () => goTo(each) }, each.firstChild.textContent))),
    parts,
  ];
}

/** A tile that shows a count out of a total, above a bar. `shares` holds the counts by status. */
function tile(noun, words, shares, ...asides) {
  const parts = Object.entries(shares).filter(([, count]) => count > 0);
  const rest = parts.filter(([status]) => status !== 'passed').map(([status, count]) => `${number(count)} ${words[status]}`);
  return html('div', { class: 'tile' },
    html('b', null, number(shares.passed), html('small', null, ` / ${number(sum(Object.values(shares)))} ${words.passed}`)),
    badge(overall(parts.map(([status]) => status)), noun),
    html('span', { class: 'meter', 'aria-hidden': true }, parts.map(([status, count]) => html('i', { class: status, style: `flex:${count}` }))),
    quiet([...rest, ...asides].filter(Boolean).join(', ')));
}
