// Plays a contest on all cores. The first worker also adds up the others' results.

import { signal } from "@preact/signals";
import type { ContestSpec, SpeciesFile, Standings } from "gridcade";
import { RemoteContest } from "./remote";

/** Each worker has a world and a stack of its own, so many more would only use up memory. */
const MOST_WORKERS = 16;

/** A batch of jobs should come back after about this long, since each message has a cost. */
const BATCH_MILLISECONDS = 100;

/** Drawing the progress more often would take a core from the games. */
const PROGRESS_MILLISECONDS = 250;

export interface Results {
  /** Still there, for the report and the sample games. */
  contest: RemoteContest;
  json: string;
  standings: Standings;
}

export class Runner {
  /** The share of its games that have been played, while a contest is running. */
  readonly progress = signal<number | undefined>(undefined);
  readonly results = signal<Results | undefined>(undefined);
  private workers: RemoteContest[] = [];

  async run(files: SpeciesFile[], spec: ContestSpec) {
    this.clear();
    const start = performance.now();
    const count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
    const workers = Array.from({ length: count }, () => new RemoteContest(files, spec));
    [this.workers, this.progress.value] = [workers, 0];
    try {
      await this.playEveryJob(workers);
      const [contest, ...others] = workers;
      for (const worker of others) worker.end();
      const json = await contest.call("json");
      performance.measure("contest", { start });
      this.results.value = { contest, json, standings: JSON.parse(json) };
      this.progress.value = undefined;
    } catch (error) {
      const wasCancelled = this.workers !== workers;
      if (wasCancelled) return;
      this.clear();
      throw error;
    }
  }

  /** Cancels a contest that is running, and forgets any results. */
  clear() {
    for (const worker of this.workers) worker.end();
    [this.workers, this.progress.value, this.results.value] = [[], undefined, undefined];
  }

  private async playEveryJob(workers: RemoteContest[]) {
    await Promise.all(workers.map(({ opened }) => opened));
    const jobs = await workers[0].call("jobs");
    const sums: Promise<unknown>[] = [];
    // Each worker has a second batch waiting, so that it is never idle between two.
    const queues = [...workers, ...workers];
    let [next, done, shownAt] = [0, 0, performance.now()];
    const work = async (worker: RemoteContest) => {
      for (let batch = 1; next < jobs; ) {
        const [first, start] = [next, performance.now()];
        // The last batches are small, so that the workers end together.
        const end = first + Math.min(batch, Math.ceil((jobs - first) / (2 * queues.length)));
        next = end;
        const sum = workers[0].call("add", await worker.call("play", first, end));
        // It is waited for below, unless the contest is cancelled first.
        sum.catch(() => {});
        sums.push(sum);
        done += end - first;
        const now = performance.now();
        batch = Math.ceil((end - first) * (now - start < BATCH_MILLISECONDS ? 2 : 0.5));
        if (now - shownAt > PROGRESS_MILLISECONDS)
          [this.progress.value, shownAt] = [done / jobs, now];
      }
    };
    await Promise.all(queues.map(work));
    await Promise.all(sums);
  }
}
