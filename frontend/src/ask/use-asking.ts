import { useEffect, useRef, useState } from 'react';
import type { Answer, AnswerStatement, CitedSource, Question } from '#schema/ask.ts';
import { rememberTurn } from './conversations.ts';
import { streamAnswer } from './stream-answer.ts';
import { useTexts } from './texts.ts';

/** A turn that is not stored: still being answered, stopped, or failed. */
export interface OpenTurn {
  asked: Question;
  statements: AnswerStatement[];
  sources: CitedSource[];
  state: 'running' | 'stopped' | Error;
}

/** Asks one question at a time. Leaving the conversation stops it. */
export function useAsking(conversationId: string | undefined, onAnswered: (answer: Answer, asked: Question) => void) {
  const texts = useTexts();
  const [turn, setTurn] = useState<OpenTurn | null>(null);
  const running = useRef<AbortController>(null);

  useEffect(
    () => () => {
      running.current?.abort();
      running.current = null;
      setTurn(null);
    },
    [conversationId],
  );

  async function ask(question: Omit<Question, 'conversation_id'>): Promise<void> {
    running.current?.abort();
    const controller = (running.current = new AbortController());
    let open: OpenTurn = {
      asked: { ...question, conversation_id: conversationId },
      statements: [],
      sources: [],
      state: 'running',
    };
    const show = (change: Partial<OpenTurn>) => {
      open = { ...open, ...change };
      if (running.current === controller) setTurn(open);
    };
    show({});
    try {
      for await (const part of streamAnswer(open.asked, controller.signal)) {
        if (part.type === 'data-source') show({ sources: [...open.sources, part.data] });
        if (part.type === 'data-statement') show({ statements: [...open.statements, part.data] });
        if (part.type !== 'data-answer') continue;
        rememberTurn(open.asked, part.data);
        setTurn(null);
        return onAnswered(part.data, open.asked);
      }
      throw new Error(texts.brokeOff);
    } catch (error) {
      show({ state: controller.signal.aborted ? 'stopped' : (error as Error) });
    }
  }

  return { turn, ask, stop: () => running.current?.abort(), isRunning: turn?.state === 'running' };
}
