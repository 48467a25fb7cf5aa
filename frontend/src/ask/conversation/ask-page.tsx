import { Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import type { Correction, Turn } from '#schema/ask/ask.ts';
import { hasStatus } from '../../platform/http/index.ts';
import { useUrlParams } from '../../platform/state/index.ts';
import { ErrorNotice, LinkButton, Loaded, Screen } from '../../platform/ui/index.ts';
import { Composer } from '../composer/composer.tsx';
import { autoSend } from '../settings/auto-send.ts';
import { useTexts } from '../texts.ts';
import { conversationPath, countClick, useConversation } from './queries.ts';
import { StartView } from './start-view.tsx';
import { OpenTurnView, StoredTurnView } from './turns.tsx';
import { useAsking } from './use-asking.ts';
import './conversation.css';

/** The documents that are asked: as chosen on this screen, or else by the conversation or the address. */
function useChosenDocuments(conversationId: string | undefined, stored: string[] | undefined) {
  const params = useUrlParams();
  const [choice, setChoice] = useState<{ conversationId?: string; ids: string[] }>();
  const linked = (params.get('documents') ?? params.get('document'))?.split(',').filter(Boolean);
  const ids = choice && choice.conversationId === conversationId ? choice.ids : (stored ?? linked ?? []);
  return {
    ids,
    choose: (next: string[]) => setChoice({ conversationId, ids: next }),
    forget: () => setChoice(undefined),
  };
}

export function AskPage() {
  const texts = useTexts();
  const { id } = useParams<{ id?: string }>();
  const [, navigate] = useLocation();
  const conversation = useConversation(id);
  const documents = useChosenDocuments(id, conversation.data?.document_ids);
  const [typed, setTyped] = useState({ text: '', isFollowUp: false });
  const input = useRef<HTMLTextAreaElement>(null);

  const { turn, ask, stop, isRunning } = useAsking(id, (answer, asked) => {
    setTyped((now) => (now.isFollowUp && now.text === asked.question ? { text: '', isFollowUp: false } : now));
    documents.forget();
    // In place of an address with a question in it, which the way back would ask again.
    if (!id) navigate(conversationPath(answer.conversation_id), { replace: location.search.includes('q=') });
  });
  const send = (question: string, replaces?: string, correction?: Correction) =>
    void ask({ question, document_ids: documents.ids, replaces_turn_id: replaces, correction });

  const linkedQuestion = useUrlParams().get('q')?.trim();
  const sendLinked = useEffectEvent((question: string) => {
    if (!turn) send(question);
  });
  useEffect(() => {
    if (linkedQuestion) sendLinked(linkedQuestion);
  }, [linkedQuestion]);

  function followUp({ id: turnId }: Turn, text: string) {
    countClick(turnId, 'suggestion');
    setTyped({ text, isFollowUp: true });
    const isSent = autoSend.get() === 'on';
    if (isSent) send(text);
    // On a phone the focus raises the keyboard, which would cover the answer.
    if (!isSent || matchMedia('(pointer: fine)').matches) input.current?.focus({ preventScroll: true });
  }

  const turns = (conversation.data?.turns ?? []).filter((one) => one.id !== turn?.asked.replaces_turn_id);
  const isStart = !id && !turn;
  const fresh = id && (
    <LinkButton href="/fragen" icon={Plus}>
      {texts.newConversation}
    </LinkButton>
  );
  if (hasStatus(conversation.error, 404)) {
    return (
      <Screen narrow title={texts.title} actions={fresh}>
        <ErrorNotice error={conversation.error} />
      </Screen>
    );
  }
  return (
    <Screen narrow title={texts.title} lead={isStart && texts.lead} actions={fresh}>
      {id && <Loaded query={conversation}>{() => null}</Loaded>}
      <div className="turns" hidden={isStart}>
        {turns.map((one, index) => (
          <StoredTurnView
            key={one.id}
            turn={one}
            isFollowUp={index > 0}
            isLatest={!turn && one === turns.at(-1)}
            onFollowUp={(text) => followUp(one, text)}
            onRetry={(correction) => send(one.question, one.id, correction)}
          />
        ))}
        {turn && <OpenTurnView turn={turn} isFollowUp={turns.length > 0} onRetry={() => void ask(turn.asked)} />}
      </div>
      <output className="visually-hidden">{isRunning ? texts.searching : !turn && turns.at(-1)?.reply?.answer}</output>
      <Composer
        ref={input}
        text={typed.text}
        isFollowUp={typed.isFollowUp}
        isDocked={!isStart}
        documentIds={documents.ids}
        onChooseDocuments={documents.choose}
        onChange={(text) => setTyped({ text, isFollowUp: typed.isFollowUp && text !== '' })}
        onSend={(question) => {
          setTyped({ text: '', isFollowUp: false });
          send(question);
        }}
        onStop={isRunning ? stop : undefined}
      />
      {isStart && <StartView onAsk={send} />}
    </Screen>
  );
}
