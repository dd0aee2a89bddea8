// Fetching with a time limit.

const REPLY_MS = 8000;

/** @param {string | URL} url @param {RequestInit} [how] */
export function fetchFile(url, how, ms = REPLY_MS) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms);
  return fetch(url, { ...how, signal: limit.signal });
}
