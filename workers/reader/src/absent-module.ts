/** Stands in for Node's modules in the bundle; see wrangler.toml. */
export default {};
