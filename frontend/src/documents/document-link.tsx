import { Link } from 'wouter';
import { documentPath } from './paths.ts';
import { useDocument } from './queries.ts';
import { StatusBadge } from './status-badge.tsx';

/** A link to a document of which only the id is at hand. */
export function DocumentLink({ id }: { id: string }) {
  const { data: document, error } = useDocument(id);
  if (!document) return <span className="soft">{error?.message ?? '…'}</span>;
  return (
    <span className="row">
      <Link href={documentPath(id)}>{document.title}</Link>
      <StatusBadge document={document} />
    </span>
  );
}
