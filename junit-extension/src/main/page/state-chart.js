// Draws a state diagram as its author drew it. States and labels are buttons, laid over an SVG drawing of the arrows.

const CHART = { labelWidth: 150, line: 16, title: 30, sign: 16, head: 7, narrowestView: 320, besideView: 100 };
const SYMBOL_SIZES = { start: 14, end: 20, choice: 22, history: 26, 'deep-history': 26 };
const SYMBOL_TEXTS = { history: 'H', 'deep-history': 'H*' };

/** A label's lines. It breaks before a guard or an action where it can, and otherwise between words. */
function labelLines(text) {
  const fits = line => textWidth(line, 400) <= CHART.labelWidth;
  const joined = pieces => pieces.reduce((lines, piece) => lines.length > 0 && fits(`${lines.at(-1)} ${piece}`)
    ? lines.with(-1, `${lines.at(-1)} ${piece}`)
    : [...lines, piece], []);
  return joined(text.split(/ (?=\[|\/ )/).flatMap(part => fits(part) ? [part] : joined(part.split(' '))));
}

function measuredLabel(method, { cell }) {
  const sign = statusOfCell(method, cell) === 'plain' ? 0 : CHART.sign;
  if (!cell.text) return { lines: [], width: sign && sign + 2, height: sign && sign + 2 };
  const lines = labelLines(cell.text);
  return { lines, width: Math.max(...lines.map(line => textWidth(line, 400))) + sign + 12, height: lines.length * CHART.line + 4 };
}

/** The size of a node's own text or symbol, without the nodes inside it. */
function measuredNode({ cell, shape, actions }, internalLabels, sideways) {
  if (shape in SYMBOL_SIZES) return [SYMBOL_SIZES[shape], SYMBOL_SIZES[shape]];
  if (shape === 'fork') return sideways ? [7, 70] : [90, 7];
  if (shape === 'region' || cell.text === '') return [0, 0];
  return [
    Math.max(56, textWidth(cell.text, 700) + CHART.sign + 26, ...actions.map(line => textWidth(line, 400) + 20), ...internalLabels.map(label => label.width + 16)),
    CHART.title + actions.length * CHART.line + sum(internalLabels.map(label => label.height + 2)) + (actions.length + internalLabels.length > 0 ? 8 : 2),
  ];
}

function laidOutChart(figure, labels, manner) {
  const { sideways } = manner;
  const turned = ([a, b]) => sideways ? [b, a] : [a, b];
  const root = { children: [], ownBreadth: 0, ownDepth: 0 };
  const boxes = figure.nodes.map((node, index) => {
    const [ownBreadth, ownDepth] = turned(measuredNode(node, labels.filter((_, i) => figure.arrows[i].internal && figure.arrows[i].from === index), sideways));
    return { children: [], ownBreadth, ownDepth, isRegion: node.shape === 'region', isPoint: node.shape in SYMBOL_SIZES };
  });
  // Starts come first, so that the picture runs away from them.
  for (const index of upTo(boxes.length).sort((a, b) => (figure.nodes[b].shape === 'start') - (figure.nodes[a].shape === 'start'))) {
    boxes[index].parent = boxes[figure.nodes[index].parent] ?? root;
    boxes[index].parent.children.push(boxes[index]);
  }
  const arrows = figure.arrows.map(({ from, to, internal }, index) => {
    const [breadth, depth] = turned([labels[index].width, labels[index].height]);
    return !internal && { tail: boxes[from], head: boxes[to], label: { breadth, depth } };
  });
  layOutNested(root, boxes, arrows.filter(Boolean), manner);
  const [width, height] = turned([root.breadth, root.depth]);
  return { boxes, arrows, turned, width, height, untidiness: root.untidiness };
}

/** Runs from the top down with no arrow within a layer, unless another manner fits the view clearly better. */
function bestLayoutOf(figure, labels) {
  const room = Math.max(CHART.narrowestView, document.querySelector('main').clientWidth - CHART.besideView);
  const fit = ({ width, height }) => Math.min(1, room / width, frameHeight() / height);
  let best = { merit: 0 };
  for (const [sideways, ranking, liking] of [[false, flowingRanks, 1], [false, compactRanks, .9], [true, flowingRanks, .9], [true, compactRanks, .8]]) {
    if (best.merit >= liking) break;
    const draft = laidOutChart(figure, labels, { sideways, ranking, draft: true });
    const merit = liking * fit(draft) / (1 + Math.max(0, draft.untidiness / Math.max(1, figure.arrows.length) - .3));
    if (merit > best.merit) best = { merit, sideways, ranking };
  }
  return laidOutChart(figure, labels, best);
}

/** An arrow's line and head, in the coordinates of the page. */
function arrowShape({ points, endsUp, loop }, turned) {
  const at = (along, down) => turned([along, down]).map(value => value.toFixed(1)).join(',');
  if (loop) {
    const { edge, out, back, turn: [far, middle] } = loop;
    return {
      line: `M${at(edge, out)}C${at(far, out - 2)} ${at(far, middle - 5)} ${at(far, middle)}S${at(far, back + 2)} ${at(edge + CHART.head - 1, back)}`,
      head: `${at(edge, back)} ${at(edge + CHART.head, back - 3.5)} ${at(edge + CHART.head, back + 3.5)}`,
    };
  }
  const sign = endsUp ? -1 : 1;
  const [tipAlong, tip] = points.at(-1);
  const base = tip - sign * CHART.head;
  const stops = points.map(([along, down], i) => [along, i < points.length - 2 ? down : sign * Math.min(sign * down, sign * base)]);
  const bends = stops.slice(1).map(([along, down], i) =>
    `C${at(stops[i][0], (stops[i][1] + down) / 2)} ${at(along, (stops[i][1] + down) / 2)} ${at(along, down)}`);
  return { line: `M${at(...stops[0])}${bends.join('')}`, head: `${at(tipAlong, tip)} ${at(tipAlong - 4, base)} ${at(tipAlong + 4, base)}` };
}

function positioned(element, [left, top], [width, height]) {
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  return element;
}

function nodeElement(method, { cell, shape, actions }, box, internals) {
  const status = statusOfCell(method, cell);
  if (shape in SYMBOL_SIZES || shape === 'fork') {
    const symbol = cellElement(method, { ...cell, text: SYMBOL_TEXTS[shape] ?? '' }, `symbol ${shape}-symbol`, cell.text);
    return filled(symbol, { title: symbol.title || cell.text }, []);
  }
  const kind = shape === 'region' ? 'region' : box.children.length > 0 ? 'composite' : `simple ${shape}`;
  return html('div', { class: `chart-box ${kind} ${status}` }, shape !== 'region' && [
    cellElement(method, cell, 'state-name'),
    actions.length + internals.length > 0 && html('div', { class: 'state-actions' }, actions.map(line => html('div', null, line)), internals),
  ]);
}

function drawStateChart(method, figure) {
  const labels = figure.arrows.map(arrow => measuredLabel(method, arrow));
  const { boxes, arrows, turned, width, height } = bestLayoutOf(figure, labels);
  const drawnArrows = figure.arrows.map(({ from, to, cell }, index) => {
    const name = [figure.nodes[from].cell.text, cell.text, figure.nodes[to].cell.text].filter(Boolean).join(' → ');
    const numbers = html('span', { class: 'step-numbers' });
    const { lines, ...size } = labels[index];
    const label = html('div', { class: 'arrow-label' }, cellElement(method, { ...cell, text: lines.join('\n') }, 'chip arrow-text', name), numbers);
    if (!arrows[index]) return { label, numbers, parts: [label] };
    const [x, y] = turned(arrows[index].labelAt);
    const { line, head } = arrowShape(arrows[index], turned);
    const shape = svg('g', { class: statusOfCell(method, cell) }, svg('path', { d: line }), svg('polygon', { points: head }));
    positioned(label, [x - size.width / 2, y - size.height / 2], [size.width, size.height]);
    label.firstChild.hidden = size.width === 0;
    return { label, numbers, shape, parts: [label, shape] };
  });
  const nodes = figure.nodes.map((node, index) => positioned(
    nodeElement(method, node, boxes[index], drawnArrows.filter((each, i) => !each.shape && figure.arrows[i].from === index).map(each => each.label)),
    turned(boxes[index].bodyCorner),
    turned([boxes[index].breadth - boxes[index].loopBreadth, boxes[index].bodyDepth])));
  const outerFirst = upTo(nodes.length).sort((a, b) => boxesDownTo(boxes[a]).length - boxesDownTo(boxes[b]).length);
  const lined = drawnArrows.filter(each => each.shape);
  const picture = html('div', { class: 'state-chart', style: `width:${width}px;height:${height}px` },
    outerFirst.map(index => nodes[index]),
    svg('svg', { width, height, 'aria-hidden': true }, lined.map(each => each.shape)),
    lined.map(each => each.label));
  const { frame, buttons, reveal } = zoomFrame(picture, width, height);
  const { controls, list } = walkTracer(method, figure, { picture, nodes, arrows: drawnArrows }, reveal);
  return [html('div', { class: 'tools chart-tools' }, controls, buttons), list, frame];
}
