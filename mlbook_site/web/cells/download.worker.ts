// Fetches and unzips packs in order, on a thread that Python's start-up does not hold up.

import { type Delivery, type Order, unzipped } from "./download.ts";

const post = (delivery: Delivery, transfer: ArrayBuffer[] = []) =>
  self.postMessage(delivery, { transfer });

self.onmessage = async ({ data: { urls, recheck } }: MessageEvent<Order>) => {
  try {
    for (const url of urls) {
      const stream = await unzipped(url, recheck, (count) => post({ count }));
      const bytes = await new Response(stream).arrayBuffer();
      post({ bytes }, [bytes]);
    }
  } catch (error) {
    post({ error: `${error}` });
  }
  self.close();
};
