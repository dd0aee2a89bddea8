// Runs pack.py in Pyodide, since only that version of Python can write its bytecode.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [work, cache] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/work", work);
python.mountNodeFS("/cache", cache);
try {
  python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
