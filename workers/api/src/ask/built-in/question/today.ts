/** YYYY-MM-DD where households live unless they say otherwise. */
export const today = (): string => new Date().toLocaleDateString('sv-SE', { timeZone: 'Europe/Berlin' });
