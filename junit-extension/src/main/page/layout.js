// Sugiyama's layered drawing. Nodes lie in the even layers, so that each edge has room for its label in an odd one.
// A box has a breadth along its layer and a depth across it; the layout gives it a place along and a place down.

const LAYOUT = { spacing: 16, layerGap: 38, sweeps: 12, settlings: 40 };

/** Ranks the nodes by longest path, ignoring the back edges that a depth-first search finds. */
function ranksOf(count, edges, alignSinks, leastRanks = Array(count).fill(0)) {
  const leaving = upTo(count).map(node => edges.filter(edge => edge.from === node && edge.to !== node).map(edge => edge.to));
  const finished = [];
  const seen = new Set();
  function visit(node) {
    if (seen.has(node)) return;
    seen.add(node);
    leaving[node].forEach(visit);
    finished.unshift(node);
  }
  upTo(count).forEach(visit);
  const ranks = [...leastRanks];
  finished.forEach((node, position) => leaving[node]
    .filter(next => finished.indexOf(next) > position)
    .forEach(next => ranks[next] = Math.max(ranks[next], ranks[node] + 2)));
  const last = Math.max(...ranks);
  return ranks.map((rank, node) => alignSinks && rank > leastRanks[node] && leaving[node].length === 0 ? last : rank);
}

const meanOf = (boxes, key, otherwise) => boxes.length === 0 ? otherwise : sum(boxes.map(box => box[key])) / boxes.length;

function crossingsIn(layers) {
  return sum(layers.map(layer => {
    const ends = layer.flatMap(box => box.below.map(next => next.order).sort((a, b) => a - b));
    return sum(ends.map((end, index) => ends.slice(0, index).filter(earlier => earlier > end).length));
  }));
}

/** Orders each layer by the barycentre heuristic, sweeping down and up, and keeps the best order found. */
function ordered(layers) {
  const renumber = layer => layer.forEach((box, index) => box.order = index);
  layers.forEach(renumber);
  let best = { crossings: Infinity };
  for (let sweep = 0; sweep < LAYOUT.sweeps && best.crossings > 0; sweep++) {
    const [sequence, side] = sweep % 2 === 0 ? [layers, 'above'] : [layers.toReversed(), 'below'];
    for (const layer of sequence) {
      const wishes = new Map(layer.map(box => [box, meanOf(box[side], 'order', box.order)]));
      renumber(layer.sort((a, b) => wishes.get(a) - wishes.get(b)));
    }
    const crossings = crossingsIn(layers);
    if (crossings < best.crossings) best = { crossings, layers: layers.map(layer => [...layer]) };
  }
  return best.layers;
}

/** Puts boxes as near to where they wish to be as their order allows, by pooling adjacent violators. */
function settle(layer, wishOf, spacing) {
  const pools = [];
  let offset = 0;
  for (const box of layer) {
    box.offset = offset + box.breadth / 2;
    offset += box.breadth + spacing;
    let pool = { boxes: [box], total: wishOf(box) - box.offset };
    while (pools.length > 0 && pools.at(-1).total / pools.at(-1).boxes.length > pool.total / pool.boxes.length) {
      const earlier = pools.pop();
      pool = { boxes: [...earlier.boxes, ...pool.boxes], total: earlier.total + pool.total };
    }
    pools.push(pool);
  }
  pools.forEach(pool => pool.boxes.forEach(box => box.along = pool.total / pool.boxes.length + box.offset));
}

/** Places the nodes and each edge's label, and gives each edge its route: the boxes that it passes, downwards. */
function layOut(nodes, edges, alignSinks) {
  const ranks = ranksOf(nodes.length, edges, alignSinks, nodes.map(node => node.leastRank ?? 0));
  let layers = upTo(Math.max(...ranks) + 2).map(() => []);
  const placed = (box, rank) => {
    layers[rank].push(Object.assign(box, { above: [], below: [], along: 0 }));
    return box;
  };
  nodes.forEach((node, index) => placed(node, ranks[index]));
  for (const edge of edges) {
    edge.goesUp = ranks[edge.from] > ranks[edge.to];
    const [top, bottom] = edge.goesUp ? [edge.to, edge.from] : [edge.from, edge.to];
    const span = ranks[bottom] - ranks[top];
    const labelAt = edge.goesUp || alignSinks ? span - 2 : 0;
    edge.route = top === bottom
      ? [nodes[top], placed(edge.label, ranks[top] + 1)]
      : [nodes[top], ...upTo(span - 1).map(i => placed(i === labelAt ? edge.label : { breadth: 0, depth: 0 }, ranks[top] + 1 + i)), nodes[bottom]];
    edge.route.slice(1).forEach((box, i) => {
      box.above.push(edge.route[i]);
      edge.route[i].below.push(box);
    });
  }
  layers = ordered(layers.filter(layer => layer.length > 0));
  const amidNeighbours = box => meanOf([...box.above, ...box.below], 'along', box.along);
  upTo(LAYOUT.settlings).forEach(round => (round % 2 === 0 ? layers : layers.toReversed())
    .forEach(layer => settle(layer, amidNeighbours, LAYOUT.spacing)));
  const boxes = layers.flat();
  const least = Math.min(...boxes.map(box => box.along - box.breadth / 2)) - LAYOUT.spacing;
  boxes.forEach(box => box.along -= least);
  let depth = 4;
  for (const layer of layers) {
    const deepest = Math.max(...layer.map(box => box.depth));
    layer.forEach(box => Object.assign(box, { down: depth + deepest / 2, layerDepth: deepest }));
    depth += deepest + LAYOUT.layerGap;
  }
  return { breadth: Math.max(...boxes.map(box => box.along + box.breadth / 2)) + LAYOUT.spacing, depth: depth - LAYOUT.layerGap + 4 };
}
