// Starts the unmodified engine in a web worker. If its wasm file is missing or damaged it only
// rejects a promise, which nobody outside would hear of.
self.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  self.postMessage(new Error(String(event.reason)));
});
// @ts-expect-error: The project is checked against the page's globals, not a worker's.
importScripts('stockfish.wasm.js');
