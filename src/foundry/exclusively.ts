import type { Mutex } from "es-toolkit";

/** Runs a job once every earlier job on the same lock has finished. */
export async function exclusively<T>(lock: Mutex, job: () => Promise<T>): Promise<T> {
  await lock.acquire();
  try {
    return await job();
  } finally {
    lock.release();
  }
}
