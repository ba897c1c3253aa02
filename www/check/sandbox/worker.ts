// What the workers of both languages share: taking requests, and passing on what is printed.
import { MOST_OUTPUT, MOST_SHOWN } from "../run.js";
import type { Message, Reply, Request } from "./messages.js";

const MOST_PRINTS = 200;
let port: MessagePort;
let [characters, prints] = [0, 0];

export function serve(answer: (request: Request) => Promise<Reply>): void {
  const connect = ({ ports }: MessageEvent): void => {
    port = ports[0] as MessagePort;
    port.onmessage = async ({ data }) => {
      [characters, prints] = [0, 0];
      post(await answer(data));
    };
  };
  addEventListener("message", connect, { once: true });
  // Nothing listens there, and a flood of messages would slow the page.
  Object.assign(globalThis, { postMessage: undefined });
}

export function post(message: Message): void {
  port.postMessage(message);
}

/** Says whether this was the text that went over the limit. */
export function print(text: string): boolean {
  const isShown = (): boolean => characters <= MOST_SHOWN && prints <= MOST_PRINTS;
  const [wasShown, room, wasWithin] = [isShown(), MOST_SHOWN - characters, characters <= MOST_OUTPUT];
  characters += text.length;
  prints++;
  if (wasShown) post({ kind: "print", value: isShown() ? text : `${text.slice(0, room)}…` });
  return wasWithin && characters > MOST_OUTPUT;
}
