// Saves a method's cases as CSV. CaseSheet.java has quoted each cell, and made sure that none is a formula.

function csvOf(method) {
  const { headings: firstLine, invalid, cells } = method.sheet;
  const columns = [...method.columns, ...method.otherColumns];
  const isInvalid = unpackBits(invalid);
  const lines = method.cases.map(({ id, status, index }) => [
    // Without the sign, a spreadsheet would round an id such as 0012345678e9 as a number.
    `#${id}`,
    WORDS[status],
    isInvalid(index) ? 'invalid' : 'valid',
    ...columns.map(({ labels, picks }, place) => cells[place][picks[index]] ?? labels[picks[index]]),
  ].join(','));
  return `${[firstLine, ...lines].join('\n')}\n`;
}

function downloadButton(method) {
  function save() {
    // Excel reads UTF-8 only after a byte order mark.
    const href = URL.createObjectURL(new Blob(['\uFEFF', csvOf(method)], { type: 'text/csv' }));
    const name = document.querySelector('#view h1').textContent.replace(/[^\p{L}\p{N}_.]+/gu, '-').slice(0, 120);
    html('a', { href, download: `${name}.csv` }).click();
    URL.revokeObjectURL(href);
  }
  return method.sheet && html('button', { type: 'button', id: 'download', click: save }, 'Download all as CSV');
}
