// Converts between item numbers and tuples of values, by the numbering that TupleGrid.java defines.

/** Binary search for the first number below `end` that passes the test. Returns `end` if none does. */
function firstWhere(end, test) {
  let [low, high] = [0, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

class Grid {
  constructor({ axes, width, sets, infeasible }) {
    const all = unpackNumbers(sets);
    let next = 0;
    this.axes = axes;
    this.holes = unpackSet(infeasible);
    this.sets = upTo(all.length / width).map(index => {
      const own = all.slice(index * width, (index + 1) * width);
      const set = { axes: own, first: next, size: own.reduce((product, axis) => product * axes[axis].values.length, 1) };
      next += set.size;
      return set;
    });
  }

  /** The tuple's item, or -1 if it is infeasible. */
  itemAt(tuple) {
    const before = firstWhere(this.holes.length, index => this.holes[index] >= tuple);
    return this.holes[before] === tuple ? -1 : tuple - before;
  }

  itemsOf(row) {
    return this.sets
      .filter(set => set.axes.every(axis => row[axis] >= 0))
      .map(set => this.itemAt(set.first + set.axes.reduce((index, axis) => index * this.axes[axis].values.length + row[axis], 0)))
      .filter(item => item >= 0);
  }

  /** An [axis, value] for each axis of the item's set. */
  valuesOf(item) {
    const tuple = item + firstWhere(this.holes.length, index => this.holes[index] - index > item);
    const set = this.sets[firstWhere(this.sets.length, index => this.sets[index].first > tuple) - 1];
    let stride = set.size;
    return set.axes.map(axis => {
      const { length } = this.axes[axis].values;
      stride /= length;
      return [axis, Math.floor((tuple - set.first) / stride) % length];
    });
  }

  describe(item) {
    return this.valuesOf(item).map(([axis, value]) => `${this.axes[axis].name}=${this.axes[axis].values[value]}`).join(', ');
  }
}
