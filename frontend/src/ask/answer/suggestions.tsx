import { CornerDownRight } from 'lucide-react';
import { Fold } from './fold.tsx';

interface Props {
  title: string;
  questions: string[];
  onChoose: (question: string) => void;
}

export function Suggestions({ title, questions, onChoose }: Props) {
  if (!questions.length) return null;
  return (
    <Fold title={title} startsOpen>
      <ul>
        {questions.map((question) => (
          <li key={question}>
            <button type="button" className="suggestion" onClick={() => onChoose(question)}>
              <CornerDownRight /> <span className="grow">{question}</span>
            </button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
