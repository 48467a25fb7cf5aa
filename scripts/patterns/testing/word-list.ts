const anyOf = (...words) => new RegExp(`\\s*(?:${words.join('|')})`, 'i');

export const UNIT = anyOf('Euro', 'Cent');
