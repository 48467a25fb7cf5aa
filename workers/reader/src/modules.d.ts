declare module '*.wasm' {
  const module: WebAssembly.Module;
  export default module;
}

declare module '*.traineddata.gz' {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module 'libheif-js/libheif-wasm/libheif.js' {
  export default function start<Module>(options: object): Module;
}
