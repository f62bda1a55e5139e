// The workers that play games for the lab and the strong opponent, from both ends. The page starts them, since not
// every browser lets a worker start another with no network.
import type { Bytes } from "./blobs";
import { tell } from "./page";
import { Program } from "./program";

/** Their memory is given back once they have been idle for so long. */
const IDLE_MS = 60_000;

export class Crews {
  private readonly members = new Map<string, MessagePort>();
  private idle?: number;

  constructor(
    private readonly program: WebAssembly.Module,
    private readonly onAnswer: (answer: Bytes) => void,
  ) {}

  send(name: string, message: Bytes): void {
    clearTimeout(this.idle);
    this.idle = undefined;
    (this.members.get(name) ?? this.hire(name)).postMessage(message, [message.buffer]);
  }

  /** No crew is hired just now. */
  rest(): void {
    if (this.members.size === 0) return;
    this.idle ??= setTimeout(() => {
      this.members.clear();
      tell({ kind: "dismiss" });
    }, IDLE_MS);
  }

  private hire(name: string): MessagePort {
    const { port1: member, port2: table } = new MessageChannel();
    member.onmessage = ({ data }) => this.onAnswer(data);
    this.members.set(name, member);
    tell({ kind: "hire", program: this.program, table }, [table]);
    return member;
  }
}

export async function joinCrew(module: WebAssembly.Module, table: MessagePort): Promise<void> {
  const program: Program = await Program.start(module, {
    crew_answer(at, size) {
      const answer = program.view(at, size).slice();
      table.postMessage(answer, [answer.buffer]);
    },
  });
  table.onmessage = ({ data }) => program.withBytes(data, program.exports._crew_hear_task);
}
