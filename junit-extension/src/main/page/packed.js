// Reads numbers, sets and lists as PackedNumbers.java and MethodData.java write them.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function unpackNumbers(text) {
  const numbers = [];
  let value = 0;
  let shift = 0;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit < 32) {
      numbers.push(value);
      value = shift = 0;
    }
  }
  return numbers;
}

function unpackSet(text) {
  let last = -1;
  return unpackNumbers(text).map(gap => last += gap + 1);
}

const unpackList = text => text.split(' ').slice(0, -1);

function unpackBits(text) {
  const bytes = atob(text);
  return index => (bytes.charCodeAt(index >> 3) >> (index & 7) & 1) === 1;
}
