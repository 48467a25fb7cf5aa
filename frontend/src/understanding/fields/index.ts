export { FieldList } from './field-list.tsx';
export { IssuerCompletion } from './issuer-completion.tsx';
export { asTyped, canBePicked, PickHint, ValueInput } from './value-input.tsx';
export { Warnings } from './warnings.tsx';
export { BuiltInTypeOptions, TypeOptions, useOwnTypes } from './type-options.tsx';
