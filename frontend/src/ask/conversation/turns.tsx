import { CornerDownRight, LoaderCircle, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Correction, Turn } from '#schema/ask/ask.ts';
import { Button, ErrorNotice, IconButton, Notice } from '../../platform/ui/index.ts';
import { AnswerFacts, ModelFailureNotice, NextSteps } from '../answer/answer-details.tsx';
import { CitedAnswer } from '../answer/cited-answer.tsx';
import { ReadingView } from '../answer/reading.tsx';
import { Suggestions } from '../answer/suggestions.tsx';
import { useAnswerTexts } from '../answer/texts.ts';
import { useTexts } from '../texts.ts';
import { countClick } from './queries.ts';
import type { OpenTurn } from './use-asking.ts';

interface FrameProps {
  question: string;
  isFollowUp: boolean;
  isLatest: boolean;
  children: ReactNode;
}

function TurnFrame({ question, isFollowUp, isLatest, children }: FrameProps) {
  const texts = useTexts();
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isLatest && isFollowUp) frame.current?.scrollIntoView({ block: 'start' });
  }, [isLatest, isFollowUp]);
  return (
    <article ref={frame} className="turn stack">
      <header>
        {isFollowUp && (
          <p className="follow-up-label">
            <CornerDownRight /> {texts.followUp}
          </p>
        )}
        <h2>{question}</h2>
      </header>
      {children}
    </article>
  );
}

interface StoredProps {
  turn: Turn;
  isFollowUp: boolean;
  isLatest: boolean;
  onFollowUp: (question: string) => void;
  onRetry: (correction?: Correction) => void;
}

export function StoredTurnView({
  turn: { id, question, reply, asked_at: askedAt },
  isFollowUp,
  isLatest,
  onFollowUp,
  onRetry,
}: StoredProps) {
  const texts = useTexts();
  const answerTexts = useAnswerTexts();
  return (
    <TurnFrame question={question} isFollowUp={isFollowUp} isLatest={isLatest}>
      {reply ? (
        <CitedAnswer
          statements={reply.statements}
          sources={reply.sources_metadata}
          isLatest={isLatest}
          onCitation={() => countClick(id, 'citation')}
        >
          <ModelFailureNotice answer={reply} />
          <NextSteps steps={reply.next_steps} />
          {isLatest && reply.reading && (
            <ReadingView
              reading={reply.reading}
              year={Number(askedAt.slice(0, 4))}
              isAnswered={reply.answered}
              onCorrect={onRetry}
            />
          )}
          <div className="row">
            <AnswerFacts answer={reply} />
            {isLatest && <IconButton icon={RotateCcw} label={texts.askAgain} onClick={() => onRetry()} />}
          </div>
        </CitedAnswer>
      ) : (
        <Notice>{texts.purged}</Notice>
      )}
      {isLatest && reply && (
        <Suggestions title={answerTexts.suggestions} questions={reply.suggestions} onChoose={onFollowUp} />
      )}
    </TurnFrame>
  );
}

export function OpenTurnView({
  turn,
  isFollowUp,
  onRetry,
}: {
  turn: OpenTurn;
  isFollowUp: boolean;
  onRetry: () => void;
}) {
  const texts = useTexts();
  const { asked, statements, sources, state } = turn;
  return (
    <TurnFrame question={asked.question} isFollowUp={isFollowUp} isLatest>
      <CitedAnswer statements={statements} sources={sources} isLatest>
        {state === 'running' && (
          <p className="row soft">
            <LoaderCircle className="spinner" /> {texts.searching}
          </p>
        )}
        {state === 'stopped' && (
          <div className="heading-row">
            <span className="soft">{texts.stopped}</span>
            <Button small icon={RotateCcw} onClick={onRetry}>
              {texts.askAgain}
            </Button>
          </div>
        )}
        {state instanceof Error && <ErrorNotice error={state} onRetry={onRetry} />}
      </CitedAnswer>
    </TurnFrame>
  );
}
