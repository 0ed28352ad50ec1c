import type { Contest, ContestSpec, SpeciesFile } from "gridcade";
import { t } from "../shell/language";
import { compiled } from "../shell/module";
import type { Answer, Message, Method } from "./worker";

let address: string | undefined;

function newWorker(): Worker {
  address ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return new Worker(address);
}

/** A contest in a worker of its own. */
export class RemoteContest {
  /** Fails if the contest cannot be played. */
  readonly opened: Promise<unknown>;
  private worker = newWorker();
  private waiting: ((answer: Answer) => void)[] = [];
  private ending?: string;

  constructor(files: SpeciesFile[], spec: ContestSpec) {
    this.worker.onmessage = ({ data }) => this.waiting.shift()?.(data);
    this.worker.onerror = () =>
      this.end(
        t(
          "The browser would not run the contest. Close other tabs, and try again.",
          "Trình duyệt không chạy được cuộc thi. Hãy đóng bớt các thẻ rồi thử lại.",
        ),
      );
    this.opened = this.send({ module: compiled, files, spec });
  }

  async call<Name extends Method>(method: Name, ...parameters: Parameters<Contest[Name]>) {
    return (await this.send({ method, parameters })) as ReturnType<Contest[Name]>;
  }

  /** Stops it at once, even in the middle of a game. Calls then fail with `reason`. */
  end(reason = "the contest was stopped") {
    this.worker.terminate();
    this.ending ??= reason;
    for (const answer of this.waiting.splice(0)) answer({ error: reason });
  }

  private send(message: Message): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.ending) return reject(new Error(this.ending));
      this.waiting.push((answer) =>
        "error" in answer ? reject(new Error(answer.error)) : resolve(answer.value),
      );
      this.worker.postMessage(message);
    });
  }
}
