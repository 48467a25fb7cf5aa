import type { Box, Evidence } from '#schema/pages.ts';
import { CROP_ASPECT, cropWindow } from './crop-window.ts';
import './crop.css';
import { pageImage, usePage, usePageList } from './queries.ts';
import { useTexts } from './texts.ts';

const CONTEXT_LENGTH = 60;

interface Props {
  documentId: string;
  evidence: Evidence;
}

/** A close look at one spot of a page. */
export function Crop(props: Props) {
  return props.evidence.box ? <PictureCrop {...props} box={props.evidence.box} /> : <TextCrop {...props} />;
}

function PictureCrop({ documentId, evidence, box }: Props & { box: Box }) {
  const texts = useTexts();
  const page = usePageList(documentId).data?.find(({ number }) => number === evidence.page);
  if (!page) return <div className="crop" style={{ aspectRatio: CROP_ASPECT }} />;
  const { spot, window } = cropWindow(box, page);
  const within = (part: typeof spot) => ({
    left: `${((part.x - window.x) / window.width) * 100}%`,
    top: `${((part.y - window.y) / window.height) * 100}%`,
    width: `${(part.width / window.width) * 100}%`,
    height: `${(part.height / window.height) * 100}%`,
  });
  return (
    <div className="crop pictured" style={{ aspectRatio: CROP_ASPECT }}>
      <img
        src={pageImage(documentId, page.number)}
        alt={texts.crop(evidence.text)}
        style={within({ ...page, x: 0, y: 0 })}
      />
      <span className="mark focus" style={within(spot)} />
    </div>
  );
}

function TextCrop({ documentId, evidence: { page, start, end, text } }: Props) {
  const pageText = usePage(documentId, page).data?.text ?? '';
  const before = pageText.slice(Math.max(0, start - CONTEXT_LENGTH), start).split('\n');
  const after = pageText.slice(end, end + CONTEXT_LENGTH).split('\n');
  return (
    <p className="crop written small">
      {before.at(-1)}
      <mark>{text}</mark>
      {after[0]}
    </p>
  );
}
