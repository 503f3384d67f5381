import asc from 'assemblyscript/asc';
import {relative} from 'node:path';

/**
 * Compiles `*.as.ts?wasm` to WebAssembly. The import is a compiled `WebAssembly.Module`, inlined so that
 * the same code runs in a worker, in Node and in tests.
 */
export function assemblyscript() {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.as.ts?wasm')) return null;
      const path = id.slice(0, -'?wasm'.length);
      this.addWatchFile(path);
      let binary;
      let messages = '';
      const {error} = await asc.main(
        [relative('.', path), ...'-o out.wasm -O3 --runtime stub --enable simd --noAssert --use abort='.split(' ')],
        {writeFile: (_, contents) => void (binary = contents), stderr: {write: text => void (messages += text)}},
      );
      if (error) this.error(messages);
      const text = Buffer.from(binary).toString('base64');
      return `export default new WebAssembly.Module(Uint8Array.from(atob('${text}'), c => c.charCodeAt(0)));`;
    },
  };
}
