import { useMutation } from '@tanstack/react-query';
import { ArrowLeft, Camera, Images, Trash2 } from 'lucide-react';
import { useCallback, useEffect, useRef } from 'react';
import { Button, Dialog, ErrorNotice, FileButton, IconButton } from '../../ui/index.ts';
import { PrivateChoice } from '../private-choice.tsx';
import { addPages, finishDocument, swapPages } from './capture.ts';
import { useTexts } from './texts.ts';
import { reshelve, useShelved } from './use-shelf.ts';

export function CaptureDialog({ onClose }: { onClose: () => void }) {
  const texts = useTexts();
  const pages = useShelved('page');
  const nextTile = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (pages.length > 0) nextTile.current?.scrollIntoView({ block: 'nearest' });
  }, [pages.length]);
  const step = useMutation({ mutationFn: (work: () => Promise<unknown>) => work() });
  const busy = step.isPending;
  const run = (work: () => Promise<unknown>) => () => busy || step.mutate(work);
  const adding = {
    accept: 'image/*',
    busy,
    onFiles: (photos: File[]) => step.mutate(() => addPages(photos, pages, texts)),
  };
  const finish = (
    <Button
      variant="primary"
      busy={busy}
      disabled={pages.length === 0}
      onClick={run(() => finishDocument(pages, texts).then(onClose))}
    >
      {texts.finish(pages.length)}
    </Button>
  );
  return (
    <Dialog title={texts.capture} lead={texts.captureLead} action={finish} onClose={onClose}>
      <ErrorNotice error={step.error} />
      <ol className="captured">
        {pages.map((page, index) => {
          const before = pages[index - 1];
          return (
            <li key={page.id}>
              <Photo file={page.file} />
              <div className="captured-actions">
                <span className="small soft grow figures">{texts.page(index + 1)}</span>
                {before && (
                  <IconButton
                    aria-disabled={busy}
                    icon={ArrowLeft}
                    label={texts.earlier(index + 1)}
                    onClick={run(() => swapPages(page, before))}
                  />
                )}
                <IconButton
                  aria-disabled={busy}
                  icon={Trash2}
                  label={texts.remove(index + 1)}
                  onClick={run(() => reshelve({ take: [page] }))}
                />
              </div>
            </li>
          );
        })}
        <li ref={nextTile} className="captured-next">
          <FileButton {...adding} capture icon={Camera}>
            {pages.length > 0 ? texts.nextPage : texts.firstPage}
          </FileButton>
        </li>
      </ol>
      <div className="heading-row">
        <FileButton {...adding} variant="quiet" icon={Images}>
          {texts.fromGallery}
        </FileButton>
        <PrivateChoice />
      </div>
    </Dialog>
  );
}

function Photo({ file }: { file: File }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return <img ref={show} alt="" />;
}
