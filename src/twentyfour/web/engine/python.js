// Downloading and starting Python, in the worker. tools/site/engine.py writes the parts.

const SILENCE_MS = 30_000;
const LIBRARY = "/library";

/** @param {string} name */
const part = (name) => new URL(`parts/${name}`, import.meta.url).href;

/** Why Python did not start. */
export class NotStarted extends Error {
  /** @param {"download" | "old"} why @param {unknown} [cause] */
  constructor(why, cause) {
    super(why, { cause });
    this.why = why;
  }
}

/** @param {string} name @param {number} size @param {(bytes: number) => void} onBytes */
async function download(name, size, onBytes) {
  const reply = await fetch(part(name));
  if (!reply.ok || !reply.body) throw reply;
  const whole = new Uint8Array(size);
  const reader = reply.body.getReader();
  for (let at = 0; at < size; ) {
    const { value } = await reader.read();
    if (!value) throw new Error(`${name} ended early`);
    whole.set(value, at);
    at += value.length;
    onBytes(value.length);
  }
  // Or the browser may not count it as whole, and keep it.
  await reader.read();
  return whole;
}

/** @param {Uint8Array<ArrayBuffer>} zipped */
async function unzip(zipped) {
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {(share: number) => void} onProgress */
async function downloadAll(onProgress) {
  /** @type {{pyodide: object, wasm: number, library: number, files: [string, number][]}} */
  const contents = await (await fetch(part("contents.json"))).json();
  let got = 0;
  const count = (/** @type {number} */ bytes) => {
    got += bytes;
    onProgress(got / (contents.wasm + contents.library));
  };
  const [wasm, library, loader, runtime] = await Promise.all([
    download("pyodide.wasm", contents.wasm, count),
    download("library.bin", contents.library, count).then(unzip),
    import(part("loader.js")),
    import(part("runtime.js")),
  ]);
  return { wasm, library, contents, loader, runtime };
}

/** @param {(share: number) => void} onProgress @returns {ReturnType<typeof downloadAll>} */
function downloadUnlessSilent(onProgress) {
  let timer = 0;
  return new Promise((done, fail) => {
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => fail(new NotStarted("download")), SILENCE_MS);
    };
    wait();
    downloadAll((share) => {
      wait();
      onProgress(share);
    })
      .then(done, (error) =>
        fail(new NotStarted(error?.name === "SyntaxError" ? "old" : "download", error)),
      )
      .finally(() => clearTimeout(timer));
  });
}

/** Pyodide, with the game's modules ready to import.
 * @param {(share: number) => void} onProgress how much has been downloaded, from 0 to 1 */
export async function startPython(onProgress) {
  const { wasm, library, contents, loader, runtime } = await downloadUnlessSilent(onProgress);
  // Pyodide fetches its own files, and waits for ever if one fails or cannot be compiled. So it
  // is handed what we have, and can ask nothing more of any address.
  globalThis.fetch = async () => new Response();
  return new Promise((done, fail) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const compiling = WebAssembly.instantiate(wasm, imports);
      compiling.catch((error) => {
        fail(error instanceof WebAssembly.CompileError ? new NotStarted("old", error) : error);
      });
      return compiling;
    };
    const starting = loader.loadPyodide({
      indexURL: part(""),
      createPyodideModule: runtime.default,
      lockFileContents: { info: contents.pyodide, packages: {} },
      env: { PYTHONPATH: LIBRARY },
      enableRunUntilComplete: false,
      fsInit: async (/** @type {any} */ system) => unpack(library, contents.files, system),
    });
    starting.then(done, fail);
  });
}

/** @param {Uint8Array} library @param {[string, number][]} files @param {any} system */
function unpack(library, files, system) {
  const folders = new Set(files.map(([path]) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) system.mkdirTree(`${LIBRARY}/${folder}`);
  let at = 0;
  for (const [path, size] of files) {
    system.writeFile(`${LIBRARY}/${path}`, library.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
