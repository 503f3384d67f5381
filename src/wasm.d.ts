declare module '*.as.ts?wasm' {
  const compiled: WebAssembly.Module;
  export default compiled;
}
