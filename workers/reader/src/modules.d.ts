declare module '*.wasm' {
  const module: WebAssembly.Module;
  export default module;
}

declare module '*.traineddata.gz' {
  const bytes: ArrayBuffer;
  export default bytes;
}

/** UTIF under a name of wrangler.toml's, because its own types would bring Node's into every Worker. */
declare module 'tiff-codecs' {
  /** Takes a directory's tags as `t256` and so on, and leaves the samples in `data`. */
  export function decodeImage(file: ArrayBufferLike, image: { data?: Uint8Array }): void;
}
