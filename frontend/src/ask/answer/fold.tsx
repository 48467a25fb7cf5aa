import { ChevronRight } from 'lucide-react';
import type { ReactNode, Ref } from 'react';

interface Props {
  ref?: Ref<HTMLDetailsElement>;
  title: string;
  startsOpen: boolean;
  children: ReactNode;
}

export function Fold({ ref, title, startsOpen, children }: Props) {
  return (
    <details ref={ref} className="answer-fold" open={startsOpen}>
      <summary>
        <ChevronRight /> {title}
      </summary>
      {children}
    </details>
  );
}
