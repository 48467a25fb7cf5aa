/** What keeps the formats without pages inside a Worker's 128 MB. docs/formats.md lists them. */
export const FLOW_LIMITS = {
  /** An XML, HTML or mail body that is held as one string. */
  markupBytes: 20 * 2 ** 20,
  /** Elements that are held at once: a whole XML file, or one paragraph, table or row of an Office file. */
  xmlElements: 200_000,
  /** Elements or RTF groups inside each other. */
  depth: 500,
  /** All entries of a ZIP or Office file together. */
  unpackedBytes: 250 * 2 ** 20,
  /** The XML parts of an Office file, which are streamed and so cost time rather than memory. */
  officeXmlBytes: 64 * 2 ** 20,
  /** Entries in a ZIP's directory, folders and litter included. */
  zipEntries: 5000,
} as const;
