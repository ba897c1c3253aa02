// What happened outside the figure: a refused file, a damaged link. Each topic has a line of its own.
import { signal } from "@preact/signals";

export interface Notice {
  message: string;
  action?: { label: string; run(): void };
  /** The notice shows only while this is the text. */
  about?: string;
}

type Topic = "link" | "file" | "stroke" | "rules";

export const notices = signal<Partial<Record<Topic, Notice>>>({});

/** With no notice, it takes back the topic's last one. */
export function notify(topic: Topic, notice?: Notice): void {
  notices.value = { ...notices.peek(), [topic]: notice };
}
