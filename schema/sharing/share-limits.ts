export const SHARE_LIMITS = {
  defaultDays: 7,
  mostDays: 90,
  linksPerUser: 100,
  /** Each file in the ZIP is a subrequest. */
  papersPerLink: 2000,
  labelLength: 100,
  ticketMinutes: 60,
} as const;
