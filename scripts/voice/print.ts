// Prints a language's script as JSON, for the recording tool.
import { scriptOf } from './script.ts';

console.log(JSON.stringify(scriptOf(process.argv[2])));
