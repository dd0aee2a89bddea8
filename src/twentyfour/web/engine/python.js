// Downloading and starting Python, in the worker. tools/site/engine.py writes the parts.

const SILENCE_MS = 30_000;
const LIBRARY = "/library";
const WASM = "application/wasm";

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

/** @param {Response} reply @param {number} size @param {(bytes: number) => void} onBytes */
async function download(reply, size, onBytes) {
  if (!reply.ok || !reply.body) throw reply;
  const whole = new Uint8Array(size);
  const reader = reply.body.getReader();
  for (let at = 0; at < size; ) {
    const { value } = await reader.read();
    if (!value) throw new Error(`${reply.url} ended early`);
    whole.set(value, at);
    at += value.length;
    onBytes(value.length);
  }
  // Or the browser may not count it as whole, and keep it.
  await reader.read();
  return whole;
}

/** Compiled from the reply itself, since only then does Chromium keep the machine code for the next
 * visit, which saves a sixth of the start.
 * @param {Response} reply @param {number} size @param {(bytes: number) => void} onBytes */
async function compile(reply, size, onBytes) {
  const counted = download(reply.clone(), size, onBytes);
  // Not every host knows this kind of file.
  const typed =
    reply.headers.get("Content-Type") === WASM
      ? reply
      : new Response(reply.body, { headers: { "Content-Type": WASM } });
  const compiled = WebAssembly.compileStreaming(typed);
  // A file that broke off cannot be compiled either, and must not be blamed on the browser.
  await Promise.all([counted, compiled.catch(() => {})]);
  return compiled;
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
    fetch(part("pyodide.wasm")).then((reply) => compile(reply, contents.wasm, count)),
    fetch(part("library.bin")).then((reply) =>
      download(reply, contents.library, count).then(unzip),
    ),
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
      .then(done, (error) => {
        const isOld = ["SyntaxError", "CompileError"].includes(error?.name);
        fail(new NotStarted(isOld ? "old" : "download", error));
      })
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
      const linking = WebAssembly.instantiate(wasm, imports);
      linking.catch(fail);
      return linking.then((instance) => ({ instance, module: wasm }));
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
