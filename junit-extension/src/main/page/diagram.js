// Draws a graph figure. Its nodes and labels are buttons, laid over an SVG drawing of the edges.

const ARROW = 7;

function textWidth(text, weight) {
  textWidth.context ??= document.createElement('canvas').getContext('2d');
  textWidth.context.font = `${weight} 13px ${getComputedStyle(document.body).fontFamily}`;
  return Math.ceil(textWidth.context.measureText(text).width);
}

/** Spreads the edges that meet one side of a node over that side, in the order of where they go. */
function portOf(node, side, next) {
  const others = node[side].toSorted((a, b) => a.along - b.along);
  const room = Math.min(Math.max(0, node.breadth - 20), 16 * (others.length - 1));
  return node.along + (others.length === 1 ? 0 : room * (others.indexOf(next) / (others.length - 1) - .5));
}

/** An edge's path and arrowhead. `at` turns a position along a layer and a position down into x and y. */
function edgeShape({ route, goesUp, from, to }, at) {
  const [top, bottom] = [route[0], route.at(-1)];
  const start = [portOf(top, 'below', route[1]), top.down + top.depth / 2];
  const bend = ([along, down], [nextAlong, nextDown]) =>
    `C${at(along, (down + nextDown) / 2)} ${at(nextAlong, (down + nextDown) / 2)} ${at(nextAlong, nextDown)}`;
  const head = ([along, down], sign) => `${at(along, down)} ${at(along - 4, down - sign * ARROW)} ${at(along + 4, down - sign * ARROW)}`;
  if (from === to) {
    const [out, back] = [[start[0] - 4, start[1]], [start[0] + 4, start[1] + ARROW]];
    const turn = bottom.down - bottom.depth / 2;
    return {
      path: `M${at(...out)}${bend(out, [bottom.along - 8, turn])}M${at(bottom.along + 8, turn)}${bend([bottom.along + 8, turn], back)}`,
      head: head([back[0], start[1]], -1),
    };
  }
  const end = [portOf(bottom, 'above', route.at(-2)), bottom.down - bottom.depth / 2];
  const stops = [
    [start[0], start[1] + (goesUp ? ARROW : 0)],
    [start[0], Math.max(start[1] + (goesUp ? ARROW : 0), top.down + top.layerDepth / 2)],
    ...route.slice(1, -1).flatMap(box => [[box.along, box.down - box.layerDepth / 2], [box.along, box.down + box.layerDepth / 2]]),
    [end[0], Math.min(end[1] - (goesUp ? 0 : ARROW), bottom.down - bottom.layerDepth / 2)],
    [end[0], end[1] - (goesUp ? 0 : ARROW)],
  ];
  return {
    path: `M${at(...stops[0])}${stops.slice(1).map((stop, i) => bend(stops[i], stop)).join('')}`,
    head: goesUp ? head(start, -1) : head(end, 1),
  };
}

function drawDiagram(method, figure) {
  const { sideways } = figure;
  const turned = (along, down) => sideways ? [down, along] : [along, down];
  function box(cell, style, name, width, height) {
    const [breadth, depth] = turned(width, height);
    return { width, height, breadth, depth, element: width > 0 && cellElement(method, cell, `chip ${style}`, name) };
  }
  const signWidth = cell => statusOfCell(method, cell) === 'plain' ? 0 : 16;
  const nodes = figure.nodes.map(({ cell, shape }) => shape === 'DOT'
    ? box(cell, 'node DOT', cell.text, 14, 14)
    : box(cell, `node ${shape}`, cell.text, Math.max(48, textWidth(cell.text, 700) + signWidth(cell) + 26), 36));
  // Constraints have the first layer to themselves.
  const isConstraint = node => figure.nodes[node].shape === 'CONSTRAINT';
  if (upTo(nodes.length).some(isConstraint)) nodes.forEach((node, index) => node.leastRank = isConstraint(index) ? 0 : 2);
  const edges = figure.edges.map(({ from, to, cell }) => {
    const width = textWidth(cell.text, 400) + signWidth(cell);
    const name = [figure.nodes[from].cell.text, cell.text, figure.nodes[to].cell.text].filter(Boolean).join(' → ');
    return { from, to, status: statusOfCell(method, cell), label: box(cell, 'label', name, width && width + (cell.text ? 14 : 4), width && 20) };
  });
  const size = layOut(nodes, edges, sideways);
  const [width, height] = turned(size.breadth, size.depth);
  const boxes = [...nodes, ...edges.map(edge => edge.label)].filter(each => each.element).sort((a, b) => a.down - b.down || a.along - b.along);
  for (const each of boxes) {
    const [x, y] = turned(each.along, each.down);
    each.element.style.cssText = `left:${x - each.width / 2}px;top:${y - each.height / 2}px;width:${each.width}px;height:${each.height}px`;
  }
  const picture = html('div', { class: 'diagram', style: `width:${width}px;height:${height}px` },
    svg('svg', { width, height, 'aria-hidden': true }, edges.map(edge => {
      const { path, head } = edgeShape(edge, (along, down) => turned(along, down).join(','));
      if (isConstraint(edge.from)) return svg('path', { class: 'plain constraint', d: `${path}L${head.split(' ')[0]}` });
      return [svg('path', { class: edge.status, d: path }), svg('polygon', { class: edge.status, points: head })];
    })),
    boxes.map(each => each.element));
  const { frame, buttons } = zoomFrame(picture, width, height);
  return [html('div', { class: 'tools chart-tools' }, buttons), frame];
}
