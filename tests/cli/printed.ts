/** Resolves with the first match in what a running process prints. */
export function printed(stream, pattern) {
  let text = '';
  return new Promise((found) => {
    stream.on('data', (chunk) => {
      text += chunk;
      if (pattern.test(text)) found(pattern.exec(text)[0]);
    });
  });
}
