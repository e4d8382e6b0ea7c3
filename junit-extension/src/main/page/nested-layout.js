// A layered drawing of nested boxes. The inside of each box is laid out by itself, and is then one node of the box around it.
// An arrow that crosses a border is cut there into legs, which meet at a port. As in layout.js, a thing has a breadth along
// its layer and a depth across it, so that one layout serves for both directions.

const NESTING = { spacing: 12, layerGap: 22, padding: 14, portSpacing: 12, loopReach: 18, sweeps: 10, settlings: 24, work: 2_400 };

/** The boxes from the outermost one down to this one. */
const boxesDownTo = box => box ? [...boxesDownTo(box.parent), box] : [];

/** Finds the box within which an arrow runs, and the boxes that it passes on its way out of its tail and in to its head. */
function anchorArrow(arrow) {
  const [tails, heads] = [boxesDownTo(arrow.tail), boxesDownTo(arrow.head)];
  const shared = tails.filter((box, level) => box === heads[level]).length;
  Object.assign(arrow, { holder: tails[shared - 1], outOf: tails.slice(shared), into: heads.slice(shared) });
}

/** Ranks by longest path, so that no arrow runs within a layer, and moves each node as near to those after it as shortens its arrows. */
function flowingRanks(count, edges) {
  const ranks = ranksOf(count, edges, false);
  for (const node of upTo(count).sort((a, b) => ranks[b] - ranks[a])) {
    const others = edges.filter(({ from, to }) => from === node || to === node).map(({ from, to }) => ranks[from + to - node]);
    const later = others.filter(rank => rank > ranks[node]);
    if (2 * later.length > others.length) ranks[node] = Math.min(...later) - 2;
  }
  return ranks;
}

/** Ranks by distance from the start, which takes fewer layers. */
function compactRanks(count, edges) {
  const ranks = [];
  const isSource = node => edges.every(edge => edge.to !== node);
  for (const start of [0, ...upTo(count).filter(isSource), ...upTo(count)]) {
    const queue = ranks[start] === undefined ? [start] : [];
    ranks[start] ??= 0;
    for (const node of queue) {
      for (const { to } of edges.filter(edge => edge.from === node)) {
        if (ranks[to] === undefined) queue.push(to);
        ranks[to] ??= ranks[node] + 2;
      }
    }
  }
  return ranks;
}

const endsUpwards = ({ outOf: [from], into: [to] }) => Boolean(from && to) && from.rank >= to.rank;

function rankChildren(holder, arrows, ranking) {
  const { children } = holder;
  const edges = arrows.filter(arrow => arrow.holder === holder && arrow.outOf[0] && arrow.into[0])
    .map(arrow => ({ from: children.indexOf(arrow.outOf[0]), to: children.indexOf(arrow.into[0]) }));
  const ranks = ranking(children.length, edges);
  children.forEach((child, index) => {
    // A node that is reached only from below the box, as a history may be, waits at the box's lower side.
    const isFromBelow = !child.isRegion && edges.every(({ from, to }) => from !== index && to !== index)
      && arrows.some(arrow => arrow.head === child && endsUpwards(arrow));
    child.rank = isFromBelow ? Math.max(...ranks) : ranks[index];
  });
  children.filter(child => child.children.length > 0).forEach(child => rankChildren(child, arrows, ranking));
}

/**
 * Cuts an arrow into legs, from its tail to its head. A leg's end is a child of its holder, or a port on the holder's border. An
 * arrow within one layer runs down to its label and up again.
 */
function legsOf(arrow) {
  const { holder, label, outOf, into } = arrow;
  const port = () => ({ breadth: 0, depth: 0, isPort: true });
  // The legs that go on from one end of a leg, into the boxes there.
  const inside = (leg, near, boxes) => {
    if (boxes.length < 2) return [];
    const far = near === 'top' ? 'bottom' : 'top';
    const inner = { holder: boxes[0], [near]: boxes[1], [far]: Object.assign(port(), { outer: leg }), goesUp: leg.goesUp };
    leg[`${near}Port`] = inner[far];
    return [inner, ...inside(inner, near, boxes.slice(1))];
  };
  arrow.endsUp = endsUpwards(arrow);
  if (arrow.endsUp && outOf[0].rank === into[0].rank) {
    const [down, up] = [{ holder, top: outOf[0], bottom: label, goesUp: false, turns: true }, { holder, top: into[0], bottom: label, goesUp: true }];
    return [...inside(down, 'top', outOf).toReversed(), down, up, ...inside(up, 'top', into)];
  }
  const [tailEnd, headEnd] = arrow.endsUp ? ['bottom', 'top'] : ['top', 'bottom'];
  const middle = { holder, label, [tailEnd]: outOf[0] ?? port(), [headEnd]: into[0] ?? port(), goesUp: arrow.endsUp };
  return [...inside(middle, tailEnd, outOf).toReversed(), middle, ...inside(middle, headEnd, into)];
}

/** Puts a box's children, ports, labels and bends into layers, and links each to its neighbours above and below. */
function layersIn(holder, legs) {
  const lastRank = Math.max(...holder.children.map(child => child.rank));
  const layers = upTo(lastRank + 5).map(() => []);
  const placed = (thing, rank) => {
    layers[rank + 2].push(Object.assign(thing, { rank, above: [], below: [], along: 0 }));
    return thing;
  };
  holder.children.forEach(child => placed(child, child.rank));
  for (const leg of legs) {
    if (leg.top.isPort) placed(leg.top, -2);
    if (leg.bottom.isPort) placed(leg.bottom, lastRank + 2);
    if (leg.turns) Object.assign(placed(leg.bottom, leg.top.rank + 1), { isTurn: true });
    const between = leg.bottom.rank - leg.top.rank - 1;
    // A label stays beside the arrow's tail, where the eye looks for it.
    const labelAt = leg.goesUp || leg.top.isPort ? between - 1 : 0;
    leg.route = [leg.top, ...upTo(between).map(i =>
      placed(i === labelAt && leg.label ? leg.label : { breadth: 0, depth: 0 }, leg.top.rank + 1 + i)), leg.bottom];
    leg.links = leg.route.slice(1).map((lower, i) => {
      const link = { upper: leg.route[i], lower, upperShift: 0, lowerShift: 0 };
      link.upper.below.push(link);
      lower.above.push(link);
      return link;
    });
    const shiftOf = (box, inner) => inner ? Object.assign(inner, { side: box }).along - box.breadth / 2 : -(box.loopBreadth ?? 0) / 2;
    Object.assign(leg.links[0], { upperShift: shiftOf(leg.top, leg.topPort), upperIsFixed: Boolean(leg.topPort) });
    Object.assign(leg.links.at(-1), { lowerShift: shiftOf(leg.bottom, leg.bottomPort), lowerIsFixed: Boolean(leg.bottomPort) });
  }
  return layers;
}

const upperEnd = link => link.upper.along + link.upperShift;
const lowerEnd = link => link.lower.along + link.lowerShift;

/** Where a thing would have its links straight: those above it, those below it, or both. */
function straightPlace(thing, withAbove = true, withBelow = true) {
  const places = [
    ...withAbove ? thing.above.map(link => upperEnd(link) - link.lowerShift) : [],
    ...withBelow ? thing.below.map(link => lowerEnd(link) - link.upperShift) : [],
  ];
  return places.length === 0 ? thing.along : sum(places) / places.length;
}

/** Crossings, and then the sideways run of the links. Ports that are out of order outside the box count as crossings too. */
function untidinessOf(layers) {
  return sum(layers.map(layer => {
    const ends = layer.flatMap(thing => thing.below.map(link => [upperEnd(link), lowerEnd(link)]));
    const ports = layer.filter(thing => thing.pull !== undefined).map(port => [port.along, port.pull]);
    const crossed = pairs => sum(pairs.map(([a, b], i) => pairs.slice(0, i).filter(([c, d]) => (a - c) * (b - d) < 0).length));
    return crossed(ends) + crossed(ports) + sum(ends.map(([a, b]) => Math.abs(a - b))) / 400;
  }));
}

/** Orders the layers by the barycentre heuristic, from several seeded starts, and keeps the tidiest order. */
function tidiestOrder(layers, starts) {
  const place = (layer, wishOf) => settle(layer, wishOf, NESTING.spacing);
  const straighten = (all, rounds) => upTo(rounds).forEach(round =>
    (round % 2 === 0 ? all : all.toReversed()).forEach(layer => place(layer, thing => straightPlace(thing))));
  let best = { untidiness: Infinity };
  let seed = 1;
  const random = () => (seed = seed * 48_271 % 2_147_483_647) / 2_147_483_647;
  const sortBy = (layer, keyOf) => {
    const keys = new Map(layer.map(thing => [thing, keyOf(thing)]));
    // A title, and the regions of a state, keep their places.
    if (!layer.some(thing => thing.isRegion)) layer.sort((a, b) => (b.isTitle ?? 0) - (a.isTitle ?? 0) || keys.get(a) - keys.get(b));
    return keys;
  };
  for (let start = 0; start < starts; start++) {
    for (const layer of layers) {
      sortBy(layer, thing => thing.pull ?? (start === 0 ? 0 : random()));
      place(layer, () => 0);
    }
    for (let sweep = start % 2; sweep < NESTING.sweeps; sweep++) {
      const down = sweep % 2 === 0;
      for (const layer of down ? layers : layers.toReversed()) {
        const keys = sortBy(layer, thing => straightPlace(thing, down, !down));
        place(layer, thing => keys.get(thing));
      }
      straighten(layers, 1);
      const untidiness = untidinessOf(layers);
      if (untidiness < best.untidiness) best = { untidiness, layers: layers.map(layer => [...layer]) };
    }
  }
  best.layers.forEach(layer => place(layer, () => 0));
  straighten(best.layers, NESTING.settlings);
  return best.layers;
}

/** Spreads the free links that meet one side of a box over that side, in the order of where they go. */
function spreadPorts(box) {
  for (const [links, end, otherEnd] of [[box.above, 'lower', upperEnd], [box.below, 'upper', lowerEnd]]) {
    const free = links.filter(link => !link[`${end}IsFixed`]).sort((a, b) => otherEnd(a) - otherEnd(b));
    const middle = box.along - box.loopBreadth / 2;
    const reach = box.isPoint ? 0 : Math.max(0, (box.breadth - box.loopBreadth) / 2 - 9);
    const gap = Math.min(NESTING.portSpacing, 2 * reach / Math.max(1, free.length - 1));
    const wished = free.map(link => Math.min(middle + reach, Math.max(middle - reach, otherEnd(link))));
    wished.forEach((at, i) => wished[i] = Math.max(at, (wished[i - 1] ?? -Infinity) + gap));
    for (let i = wished.length - 1; i >= 0; i--) wished[i] = Math.min(wished[i], wished[i + 1] === undefined ? middle + reach : wished[i + 1] - gap);
    free.forEach((link, i) => link[`${end}Shift`] = wished[i] - box.along);
  }
}

/** The two ends of an arrow meet its label apart, so that the arrow is seen to go in and to come out. */
function spreadTurn(label) {
  const reach = Math.max(3, label.breadth / 2 - 12);
  label.above.toSorted((a, b) => upperEnd(a) - upperEnd(b)).forEach((link, i) => {
    const wished = upperEnd(link) - label.along;
    link.lowerShift = i === 0 ? Math.min(-3, Math.max(-reach, wished)) : Math.max(3, Math.min(reach, wished));
  });
}

/** Lines up a leg's bends and label, for as many layers at a time as their neighbours leave room. */
function straightenLeg(leg, layers) {
  let run = { things: [], least: -Infinity, most: Infinity };
  const lineUp = ({ things, least, most }) => {
    const ends = things.length === 0 ? [] : [upperEnd(things[0].above[0]), lowerEnd(things.at(-1).below[0])];
    const along = ends.find(end => end >= least && end <= most) ?? Math.max(least, Math.min(most, meanOf(things, 'along', 0)));
    things.forEach(thing => thing.along = along);
  };
  for (const thing of leg.route.slice(1, -1)) {
    const layer = layers.find(each => each[0].rank === thing.rank);
    const [before, after] = [-1, 1].map(side => layer[layer.indexOf(thing) + side]);
    const clearance = other => (other.breadth + thing.breadth) / 2 + NESTING.spacing - 3;
    const [least, most] = [before ? before.along + clearance(before) : -Infinity, after ? after.along - clearance(after) : Infinity];
    if (least > run.most || most < run.least) {
      lineUp(run);
      run = { things: [], least, most };
    }
    run = { things: [...run.things, thing], least: Math.max(least, run.least), most: Math.min(most, run.most) };
  }
  lineUp(run);
}

/** Gives a box its size: that of its text or its content, and room at its far side for the arrows that loop back to it. */
function measureBox(box, legs, sideways, starts) {
  Object.assign(box, { breadth: box.ownBreadth, depth: box.ownDepth });
  if (box.children.length > 0) {
    box.children.forEach(child => measureBox(child, legs, sideways, starts));
    const own = legs.filter(leg => leg.holder === box);
    const layers = layersIn(box, own);
    // From the top down, the title takes its room among the ports, so that no arrow runs through it.
    if (!sideways && box.ownDepth > 0) layers[0].push({ isTitle: 1, breadth: box.ownBreadth, depth: box.ownDepth, above: [], below: [], along: 0 });
    const tidiest = tidiestOrder(layers.filter(layer => layer.length > 0), starts);
    [...own, ...own].forEach(leg => straightenLeg(leg, tidiest));
    box.untidiness = untidinessOf(tidiest) + sum(box.children.map(child => child.untidiness ?? 0));
    placeContent(box, tidiest, sideways);
  }
  box.bodyDepth = box.depth;
  box.loopBreadth = box.loops.length === 0 ? 0 : NESTING.loopReach + Math.max(...box.loops.map(loop => loop.label.breadth));
  box.breadth += box.loopBreadth;
  box.depth = Math.max(box.depth, sum(box.loops.map(loop => loop.label.depth + 4)));
  // Many loops from a small box would end in one blot, so a simple state grows to meet each at its label.
  if (box.loops.length > 1 && box.children.length === 0 && !box.isPoint) box.bodyDepth = box.depth;
}

function placeContent(box, layers, sideways) {
  const title = layers[0].find(thing => thing.isTitle);
  const ports = layers[0].filter(thing => thing.isPort);
  const content = layers.flat().filter(thing => thing !== title);
  const start = Math.min(...content.map(thing => thing.along - thing.breadth / 2),
    ...title && ports.length > 0 ? [ports[0].along - title.breadth + NESTING.padding - 4] : []);
  const margin = NESTING.padding + (sideways ? Math.max(0, box.ownBreadth - 6) : 0);
  content.forEach(thing => thing.along += margin - start);
  box.breadth = Math.max(box.ownBreadth, ...content.map(thing => thing.along + thing.breadth / 2 + NESTING.padding));
  const isBorder = layer => layer.every(thing => thing.isPort || thing.isTitle);
  let down = isBorder(layers[0]) ? 0 : NESTING.padding;
  layers.forEach((layer, index) => {
    const depth = Math.max(...layer.map(thing => thing.depth));
    layer.forEach(thing => Object.assign(thing, { down: down + depth / 2, layerDepth: depth }));
    layer.filter(thing => thing.children).forEach(spreadPorts);
    layer.filter(thing => thing.isTurn).forEach(spreadTurn);
    // A link that runs far sideways needs room to turn.
    const run = Math.max(0, ...layer.flatMap(thing => thing.below.map(link => Math.abs(upperEnd(link) - lowerEnd(link)))));
    const isLast = index === layers.length - 1;
    const gap = run === 0 && (depth === 0 || isBorder(layer)) ? NESTING.padding / 2 : NESTING.layerGap + Math.min(26, run / 12);
    down += depth + (isLast ? (isBorder(layer) ? 0 : NESTING.padding) : gap);
  });
  box.depth = Math.max(box.ownDepth, down);
  // Regions lie side by side, and are all as deep as their state's inside.
  box.children.filter(child => child.isRegion).forEach(region => region.bodyDepth = region.layerDepth);
}

/** Turns places within boxes into places in the whole picture. */
function fixPlaces(box, along, down) {
  box.corner = [along, down];
  box.bodyCorner = [along, down + (box.depth - box.bodyDepth) / 2];
  for (const child of box.children) {
    const [originAlong, originDown] = contentOrigin(box);
    fixPlaces(child, originAlong + child.along - child.breadth / 2, originDown + child.down - child.depth / 2);
  }
}

const contentOrigin = box => box.isRegion ? box.corner : box.bodyCorner;

/** The points that a leg passes, towards its arrow's head. It runs straight through each layer, and bends only between layers. */
function pointsOf(leg) {
  const [originAlong, originDown] = contentOrigin(leg.holder);
  const border = side => leg.holder.bodyCorner[1] + side * leg.holder.bodyDepth;
  const endOf = (thing, side) => {
    if (thing.isTurn) return originDown + thing.down;
    return thing.isPort ? border(1 - side) : thing.bodyCorner[1] + side * thing.bodyDepth;
  };
  const [first, last] = [originAlong + upperEnd(leg.links[0]), originAlong + lowerEnd(leg.links.at(-1))];
  const downwards = [
    [first, endOf(leg.top, 1)],
    ...leg.links.flatMap(link => [
      [originAlong + upperEnd(link), originDown + link.upper.down + link.upper.layerDepth / 2],
      [originAlong + lowerEnd(link), originDown + link.lower.down - link.lower.layerDepth / 2],
    ]),
    [last, endOf(leg.bottom, 0)],
  ];
  return leg.goesUp ? downwards.toReversed() : downwards;
}

/** An arrow from a box to itself leaves its far side, passes its label, and comes back. */
function placeLoops(box) {
  const edge = box.corner[0] + box.breadth - box.loopBreadth;
  let down = box.corner[1] + (box.depth - sum(box.loops.map(loop => loop.label.depth + 4))) / 2;
  box.loops.forEach(loop => {
    loop.labelAt = [edge + NESTING.loopReach + loop.label.breadth / 2, down + 2 + loop.label.depth / 2];
    const onBorder = Math.max(box.bodyCorner[1] + 7, Math.min(box.bodyCorner[1] + box.bodyDepth - 7, loop.labelAt[1]));
    loop.loop = { edge, out: onBorder - 6, back: onBorder + 5, turn: [edge + NESTING.loopReach, loop.labelAt[1]] };
    down += loop.label.depth + 4;
  });
}

/**
 * Lays out the boxes inside `root` and the arrows between them. A box has `children`, `parent`, `ownBreadth` and `ownDepth`, and
 * gets `bodyCorner`, `breadth`, `loopBreadth` and `bodyDepth`. An arrow has `tail`, `head` and `label`, and gets `labelAt`, and
 * either `loop` or its `points` and `endsUp`. A `draft` is quick, and good enough to compare directions and rankings by.
 */
function layOutNested(root, boxes, allArrows, { sideways, ranking, draft }) {
  const arrows = allArrows.filter(arrow => arrow.tail !== arrow.head);
  [root, ...boxes].forEach(box => box.loops = allArrows.filter(arrow => arrow.tail === box && arrow.head === box));
  arrows.forEach(anchorArrow);
  rankChildren(root, arrows, ranking);
  arrows.forEach(arrow => arrow.legs = legsOf(arrow));
  const legs = arrows.flatMap(arrow => arrow.legs);
  const starts = draft ? 1 : Math.max(1, Math.min(12, Math.floor(NESTING.work / (boxes.length + arrows.length) ** 1.3)));
  measureBox(root, legs, sideways, starts);
  // Now that it is known where each arrow goes outside a box, a second pass can order the box's ports to suit.
  const crossing = legs.flatMap(leg => [leg.top, leg.bottom]).filter(end => end.outer);
  for (const port of crossing) {
    port.pull = port.outer.top === port.side ? lowerEnd(port.outer.links[0]) : upperEnd(port.outer.links.at(-1));
  }
  if (crossing.length > 0 && !draft) measureBox(root, legs, sideways, starts);
  fixPlaces(root, 0, 0);
  boxes.forEach(placeLoops);
  for (const arrow of arrows) {
    const [originAlong, originDown] = contentOrigin(arrow.holder);
    arrow.points = arrow.legs.flatMap(pointsOf);
    arrow.labelAt = [originAlong + arrow.label.along, originDown + arrow.label.down];
  }
}
