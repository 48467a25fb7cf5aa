declare module '*.wasm' {
  const module: WebAssembly.Module;
  export default module;
}

declare module '*.traineddata.gz' {
  const bytes: ArrayBuffer;
  export default bytes;
}

/** The untyped loaders that Emscripten writes. Their users say what they export. */
declare module 'tesseract.js-core/*' {
  export default function start<Module>(options: object): Promise<Module>;
}

declare module 'libheif-js/libheif-wasm/libheif.js' {
  export default function start<Module>(options: object): Module;
}
