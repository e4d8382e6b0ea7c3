// A frame that shows a picture whole at first, and lets the user zoom and pan. Panning is scrolling, so touch and keys work too.

const ZOOM = { step: 1.3, most: 3, leastHeight: 420, besideFrame: 170, dragFrom: 4, readable: .66, mostScreens: 1.6 };

const frameHeight = () => Math.max(ZOOM.leastHeight, innerHeight - ZOOM.besideFrame);

/** Returns the frame, its buttons, and `reveal`, which brings a part of the picture into view. */
function zoomFrame(picture, width, height) {
  const extent = html('div', { class: 'zoom-extent' }, picture);
  const frame = html('div', { class: 'zoom-frame', tabindex: 0, role: 'group', 'aria-label': 'Diagram. Plus and minus zoom, and the arrow keys pan.' }, extent);
  const percent = html('span', { class: 'quiet zoom-percent' });
  // The frame grows past the screen only as far as it must for the text to be read.
  const tallest = () => Math.max(frameHeight(), Math.min(ZOOM.mostScreens * frameHeight(), height * Math.min(ZOOM.readable, frame.offsetWidth / width)));
  const fitting = () => Math.min(1, (frame.offsetWidth - 4) / width, tallest() / height);
  let scale = 1;
  let isFitted = true;

  /** Keeps the point of the picture that is at x and y in the frame where it is. */
  function zoomTo(wanted, x = frame.clientWidth / 2, y = frame.clientHeight / 2) {
    const margin = () => Math.max(0, (frame.clientWidth - width * scale) / 2);
    const [left, top] = [(frame.scrollLeft + x - margin()) / scale, (frame.scrollTop + y) / scale];
    scale = Math.max(fitting(), Math.min(ZOOM.most, wanted));
    isFitted = scale === fitting();
    picture.style.transform = `scale(${scale})`;
    extent.style.cssText = `width:${width * scale}px;height:${height * scale}px`;
    frame.style.maxHeight = `${(isFitted ? tallest() : frameHeight()) + 4}px`;
    frame.classList.toggle('zoomed', !isFitted);
    frame.scrollTo(left * scale + margin() - x, top * scale - y);
    percent.textContent = `${Math.round(100 * scale)}%`;
  }

  const actions = { '+': () => zoomTo(scale * ZOOM.step), '-': () => zoomTo(scale / ZOOM.step), 0: () => zoomTo(0) };
  frame.addEventListener('keydown', event => {
    if (!event.ctrlKey && !event.metaKey) actions[event.key === '=' ? '+' : event.key]?.();
  });
  // A pinch on a touchpad arrives as a wheel with Ctrl. A plain wheel scrolls, as it does elsewhere on the page.
  frame.addEventListener('wheel', event => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = frame.getBoundingClientRect();
    zoomTo(scale * ZOOM.step ** -Math.max(-1, Math.min(1, event.deltaY / 40)), event.clientX - left, event.clientY - top);
  }, { passive: false });
  panByDragging(frame);
  // Zooming resizes the frame too, which must not happen while the observer reports.
  new ResizeObserver(() => requestAnimationFrame(() => frame.offsetWidth > 0 && zoomTo(isFitted ? 0 : scale))).observe(frame);
  queueMicrotask(() => frame.offsetWidth > 0 && zoomTo(0));

  function reveal(part) {
    const [inner, outer] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollBy((inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
  }
  const button = (text, name, click) => html('button', { type: 'button', title: name, 'aria-label': name, click }, text);
  const buttons = html('span', { class: 'zoom-buttons' },
    button('−', 'Zoom out', actions['-']), percent, button('+', 'Zoom in', actions['+']), button('Fit', 'Fit to the frame', actions[0]));
  return { frame, buttons, reveal };
}

function panByDragging(frame) {
  let grip = null;
  frame.addEventListener('pointerdown', event => {
    grip = event.pointerType === 'mouse' && event.button === 0 && event.target !== frame
      ? { x: event.clientX, y: event.clientY, left: frame.scrollLeft, top: frame.scrollTop }
      : null;
  });
  frame.addEventListener('pointermove', event => {
    if (!grip || event.buttons !== 1) return;
    const [right, down] = [event.clientX - grip.x, event.clientY - grip.y];
    // Capturing sends the click to the frame, so a drag that begins on a button does not choose it.
    if (Math.hypot(right, down) > ZOOM.dragFrom) frame.setPointerCapture(event.pointerId);
    if (frame.hasPointerCapture(event.pointerId)) frame.scrollTo(grip.left - right, grip.top - down);
  });
}
