import { z } from 'zod';
import { BadArchive } from './bad-archive.ts';

export const MANIFEST = 'zettelwirtschaft.json';

/** Grows when an archive can hold what an older release would not take. Every earlier version must stay readable. */
export const FORMAT_VERSION = 2;

const headSchema = z.object({ format: z.literal('zettelwirtschaft'), version: z.number().int().min(1) });

const manifestSchema = headSchema.extend({
  exported_at: z.string(),
  /** In the order in which they are imported. */
  records: z.array(z.string()).min(1),
  /** Files that the installation had lost. */
  missing: z.array(z.string()),
  /** Originals that no longer had their checksum. */
  damaged: z.array(z.string()).default([]),
});
export type Manifest = z.infer<typeof manifestSchema>;

function requireKnownVersion(version: number): void {
  if (version > FORMAT_VERSION) throw new BadArchive('newer_version');
}

/** The version is looked at first, since a newer manifest may have any shape. */
export function parseManifest(json: unknown): Manifest {
  requireKnownVersion(headSchema.safeParse(json).data?.version ?? FORMAT_VERSION);
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new BadArchive('damaged_manifest');
  return data;
}
