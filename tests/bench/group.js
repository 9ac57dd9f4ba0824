// Prints the figures of the bundled group that run.js names.
import { pathToFileURL } from 'node:url';

const { measure } = await import(pathToFileURL(process.argv[2]).href);
await measure((what, figure) => console.log(`  ${what}: ${figure}`));
// A client that still tries to reach its server would keep the process alive.
process.exit();
