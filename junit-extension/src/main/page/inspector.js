// The panel beside a view. It shows what the address names in `open`, as KIND:NAME.

const inspector = document.getElementById('inspector');
let chosen = null;
let lastClicked = null;

/** `panels` has a function for each kind, which returns a title and content, or nothing if the report lacks what is named. */
function showPanel(panels, open) {
  if (!open) {
    inspector.hidden = true;
    chosen?.classList.remove('chosen');
    chosen?.focus();
    chosen = null;
    return;
  }
  const [kind, name] = splitOnce(open);
  const [title, ...content] = (Object.hasOwn(panels, kind) && panels[kind](name))
    || ['Not in this report', html('p', { role: 'alert' }, `The link names “${name}”, which this run does not have. The model may have changed.`)];
  if (!inspector.contains(lastClicked)) {
    const buttons = [...document.querySelectorAll('#view [data-open]')].filter(each => each.dataset.open === open);
    chosen?.classList.remove('chosen');
    chosen = buttons.includes(lastClicked) ? lastClicked : buttons[0];
    chosen?.classList.add('chosen');
  }
  lastClicked = null;
  inspector.replaceChildren();
  filled(inspector, null, [
    html('button', { type: 'button', class: 'close', title: 'Escape', click: closeInspector }, 'Close'),
    html('h2', null, title),
    content,
  ]);
  inspector.hidden = false;
  inspector.scrollTop = 0;
  inspector.focus({ preventScroll: true });
  // Opening the panel shrinks the view, which may have moved the chosen element out of sight.
  chosen?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

const closeInspector = () => navigate({ open: '' });

/** A button that makes these changes to the address. It shows its status as a sign, and gives it to screen readers as a word. */
function choice(style, status, text, changes, name = text, words = WORDS) {
  const said = words[status] ? `${name}: ${words[status]}` : name;
  function click(event) {
    lastClicked = event.currentTarget;
    navigate(changes);
  }
  return html('button', { type: 'button', class: `${style} mark ${status}`, title: said, 'aria-label': said, 'data-open': changes.open, click }, text);
}
