// The player's own day, which only their browser knows.

/** The date where the player is, as YYYY-MM-DD. @param {Date} time */
export const dayOf = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = () => dayOf(new Date());
