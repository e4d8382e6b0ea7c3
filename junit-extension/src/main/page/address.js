// The address holds all that the user chose, as #KEY?name=value. A control only changes the address, and the page follows it.

/** The parts of the address that last from one view to the next. */
const LASTING = ['q', 'group', 'package', 'below', 'sort', 'theme'];
const TYPING_DELAY = 120;

let address = parsedAddress(location.hash);
let followers = [];
let gestureUnderWay = null;

function parsedAddress(hash) {
  return Object.fromEntries(new URLSearchParams(`view=${hash.slice(1).replace('?', '&')}`));
}

function hashOf({ view: key = '', ...rest }) {
  const query = new URLSearchParams(Object.entries(rest).filter(([, value]) => value)).toString();
  return `#${encodeURIComponent(key)}${query && `?${query}`}`;
}

/** The address of the view with this key, or of the overview if the key is empty. */
const addressOfView = key => ({ ...Object.fromEntries(LASTING.map(name => [name, address[name]])), view: key });

/** Changes in a row with the same `gesture`, such as the letters typed into one field, are one step for Back. */
function goToAddress(next, gesture = null) {
  const hash = hashOf(next);
  if (hash === hashOf(address)) return;
  if (gesture && gesture === gestureUnderWay) history.replaceState(null, '', hash);
  else history.pushState(null, '', hash);
  gestureUnderWay = gesture;
  address = parsedAddress(hash);
  showAddressed();
}

const navigate = (changes, gesture) => goToAddress({ ...address, ...changes }, gesture);

/** Returns a function that calls `show` with the named parts of the address, if they have changed since its last call. */
function onChangeOf(names, show) {
  let last;
  return () => {
    const values = names.map(name => address[name] ?? '');
    if (JSON.stringify(values) === last) return;
    last = JSON.stringify(values);
    show(...values);
  };
}

/** Calls `show` now, and whenever the named parts of the address change while this view is open. */
function follow(names, show) {
  followers.push(onChangeOf(names, show));
  followers.at(-1)();
}

/** Calls `apply` after a pause in the typing, and at once on Enter, which then calls `submit` too. */
function onTyping(field, apply, submit = () => {}) {
  let timer;
  field.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(() => field.isConnected && apply(field.value), TYPING_DELAY);
  });
  field.addEventListener('keydown', event => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    clearTimeout(timer);
    apply(field.value);
    submit();
  });
  return field;
}

/** A drop-down list that sets one part of the address. `options` has a value and a text for each. */
function addressMenu(name, label, options) {
  return html('select', { name, 'aria-label': label, change: event => navigate({ [name]: event.target.value }) },
    options.map(([value, text]) => html('option', { value }, text)));
}

addEventListener('popstate', () => {
  gestureUnderWay = null;
  address = parsedAddress(location.hash);
  showAddressed();
});
