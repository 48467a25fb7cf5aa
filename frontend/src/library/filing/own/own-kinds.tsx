import { OwnFieldList } from './field-list.tsx';
import { TypeList } from './type-list.tsx';

export function OwnKinds() {
  return (
    <>
      <TypeList />
      <OwnFieldList />
    </>
  );
}
