// The two seats, and the two places on the table that each has.

export const SEATS = [0, 1];

/** @template T @param {(seat: number) => T} valueFor @returns {[T, T]} */
export const bySeat = (valueFor) => [valueFor(0), valueFor(1)];

/** @param {number} seat */
export const otherSeat = (seat) => 1 - seat;

/** @param {number} place */
export const ownerOf = (place) => place >> 1;

/** @param {number} seat */
export const placesOf = (seat) => [seat * 2, seat * 2 + 1];
