// Reads a JSON list of state diagrams, and prints the nodes and edges that Mermaid would draw for each. DiagramOracleTest runs it.
import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';

// Mermaid cleans labels with a browser's DOM.
globalThis.window = new JSDOM('').window;
globalThis.document = globalThis.window.document;
const { default: mermaid } = await import('mermaid');

const drawn = [];
for (const text of JSON.parse(readFileSync(0, 'utf8'))) {
  await mermaid.parse(text);
  const { nodes, edges } = (await mermaid.mermaidAPI.getDiagramFromText(text)).db.getData();
  drawn.push(structuredClone({ nodes, edges }));
}
console.log(JSON.stringify(drawn));
