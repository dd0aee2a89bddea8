// Exact values for the cards while an answer is built. The verdict is always the server's.

/** In lowest terms, the sign on top. Four cards keep both parts small, so they are exact.
 * @typedef {[top: number, bottom: number]} Fraction */

export const SIGNS = ["+", "−", "×", "÷"];

/** @param {number} a @param {number} b @returns {number} */
const commonFactor = (a, b) => (b ? commonFactor(b, a % b) : Math.abs(a));

/** @param {Fraction} left @param {string} sign @param {Fraction} right
 * @returns {Fraction | null} null for a division by zero */
export function combine([a, b], sign, [c, d]) {
  const tops = [a * d + c * b, a * d - c * b, a * c, a * d];
  const top = tops[SIGNS.indexOf(sign)];
  const bottom = sign === "÷" ? b * c : b * d;
  if (!bottom) return null;
  const factor = commonFactor(top, bottom) * Math.sign(bottom);
  return [top / factor, bottom / factor];
}

/** @param {Fraction} value */
export const written = ([top, bottom]) =>
  (bottom === 1 ? `${top}` : `${top}/${bottom}`).replace("-", "−");

/** Without brackets, 8 ÷ 1/3 would read as (8 ÷ 1) ÷ 3. @param {Fraction} value */
export const operand = (value) =>
  value[1] === 1 && value[0] >= 0 ? written(value) : `(${written(value)})`;
