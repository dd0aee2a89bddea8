// Plain requests to our own server.

/** @import {Path, Reply} from "../types.js" */
import { language } from "./text.js";

export class Refusal extends Error {
  name = "Refusal";

  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * GET, or POST if there is a body. Throws Refusal when the server says no.
 * @template {Path} P @param {P} path @param {object} [body] @returns {Promise<Reply<P>>}
 */
export async function ask(path, body) {
  const headers = { "Content-Type": "application/json", "Accept-Language": language() };
  const method = body ? "POST" : "GET";
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) });
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply.code, reply.message);
  return reply;
}
